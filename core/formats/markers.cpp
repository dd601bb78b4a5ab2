#include "core/formats/markers.h"

#include "core/analysis/plain/cell_search.h"
#include "core/analysis/plain/regions.h"
#include "core/edit/edits.h"

#include <set>

namespace mazewright {

namespace {

/// The cells of the border, clockwise from the top left.
std::vector<Cell> ringOf(Size size)
{
    std::vector<Cell> ring;
    Cell cell;
    for (const Direction along : {Direction::Right, Direction::Down, Direction::Left, Direction::Up}) {
        for (; size.contains(neighbour(cell, along)); cell = neighbour(cell, along)) {
            ring.push_back(cell);
        }
    }
    return ring;
}

/// The middle one of the cells that lead inwards, or else of all.
Cell middleOf(const std::vector<Cell>& opening, const Draft& draft)
{
    const Area inside = Area::of(draft.extent()).grown(-1);
    std::vector<Cell> leading;
    std::ranges::copy_if(opening, std::back_inserter(leading), [&](Cell cell) {
        return std::ranges::any_of(AllDirections, [&](Direction direction) {
            return inside.contains(neighbour(cell, direction)) &&
                   draft.at(neighbour(cell, direction)) == symbols::Floor;
        });
    });
    const std::vector<Cell>& cells = leading.empty() ? opening : leading;
    return cells[(cells.size() - 1) / 2];
}

bool wantsMarkers(const Draft& draft)
{
    return !draft.rows().empty() && !firstCellWith(draft, symbols::Start) &&
           !firstCellWith(draft, symbols::Exit);
}

void placeMarkers(LoadedMap& map, const std::array<Cell, 2>& ends, bool areOpenings)
{
    notes::PlacedMarkers placed{.areOpenings = areOpenings};
    for (const auto& [cell, marker] :
         {std::pair(ends[0], symbols::Start), std::pair(ends[1], symbols::Exit)}) {
        if (map.draft.at(cell) == symbols::Floor) {
            map.draft = painted(map.draft, {cell}, marker);
            placed.markers.emplace_back(cell, marker);
        }
    }
    if (!placed.markers.empty()) {
        map.notes << placed;
    }
}

/// Whether each room can be reached from any other by steps to a neighbouring one. They are in reading order.
bool roomsAdjoin(const std::vector<Cell>& rooms)
{
    std::vector<bool> isSeen(rooms.size());
    std::vector<Cell> reached{rooms.front()};
    isSeen.front() = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Direction direction : AllDirections) {
            const Cell room = neighbour(neighbour(reached[next], direction), direction);
            const auto found = std::ranges::lower_bound(rooms, room);
            if (found != rooms.end() && *found == room && !isSeen[found - rooms.begin()]) {
                isSeen[found - rooms.begin()] = true;
                reached.push_back(room);
            }
        }
    }
    return reached.size() == rooms.size();
}

} // namespace

std::optional<Cell> firstCellWith(const Draft& draft, Symbol marker)
{
    for (int row = 0; row < draft.extent().rows; ++row) {
        if (const auto col = draft.row(row).bytes().find(static_cast<char>(marker));
            col != std::string_view::npos) {
            return Cell{row, static_cast<int>(col)};
        }
    }
    return std::nullopt;
}

std::optional<std::array<Cell, 2>> openingsOf(const Draft& draft)
{
    const Size size = draft.extent();
    const auto isOpen = [&](Cell cell) { return draft.at(cell) == symbols::Floor; };
    std::vector<Cell> ring = ringOf(size);
    std::set<Cell> open;
    std::ranges::copy_if(ring, std::inserter(open, open.end()), isOpen);
    if (size.rows < 3 || size.cols < 3) { // all of it is border
        return open.size() == 2 ? std::optional(std::array{*open.begin(), *open.rbegin()}) : std::nullopt;
    }
    if (3 * open.size() > ring.size()) {
        return std::nullopt;
    }
    std::ranges::rotate(ring, std::ranges::find_if_not(ring, isOpen));
    std::vector<std::vector<Cell>> openings;
    for (std::size_t index = 1; index < ring.size(); ++index) {
        if (isOpen(ring[index])) {
            (isOpen(ring[index - 1]) ? openings.back() : openings.emplace_back()).push_back(ring[index]);
        }
    }
    if (openings.size() != 2) {
        return std::nullopt;
    }
    std::array ends{middleOf(openings[0], draft), middleOf(openings[1], draft)};
    std::ranges::sort(ends);
    return ends;
}

void markOpenings(LoadedMap& map)
{
    if (const auto ends = wantsMarkers(map.draft) ? openingsOf(map.draft) : std::nullopt) {
        placeMarkers(map, *ends, true);
    }
}

void implyMarkers(LoadedMap& map)
{
    if (!wantsMarkers(map.draft)) {
        return;
    }
    const int lastRow = map.draft.extent().rows - 1;
    const std::array corners{Cell{}, Cell{lastRow, map.draft.row(lastRow).width() - 1}};
    const auto openings = openingsOf(map.draft);
    // Where both corners are open they are what a matrix means, however far the floor goes on beside them.
    const bool areOpenings =
        openings && (*openings == corners || std::ranges::any_of(corners, [&](Cell corner) {
            return map.draft.at(corner) != symbols::Floor;
        }));
    placeMarkers(map, areOpenings ? *openings : corners, areOpenings);
}

void keepNearestGoal(LoadedMap& map)
{
    std::vector<Cell> goal;
    map.draft.forEach(symbols::Exit, Area::of(map.draft.extent()), [&](Cell cell) { goal.push_back(cell); });
    const std::optional<Cell> start = firstCellWith(map.draft, symbols::Start);
    if (goal.size() < 2 || !start || !roomsAdjoin(goal)) {
        return;
    }
    Cell nearest = goal.front();
    for (CellSearch search(openCellsOf(map.draft), *start); !search.isFinished();) {
        if (const Cell cell = search.step(); map.draft.at(cell) == symbols::Exit) {
            nearest = cell;
            break;
        }
    }
    map.draft = painted(replaced(map.draft, symbols::Exit, symbols::Floor), {nearest}, symbols::Exit);
    map.notes << notes::ChoseGoal{nearest, static_cast<int>(goal.size())};
}

void placeOrBlock(LoadedMap& map, Cell cell, Symbol marker)
{
    const Symbol there = map.draft.at(cell).value_or(symbols::Wall);
    if (there == symbols::Wall || (isMarker(there) && there != marker)) {
        const ProblemCode code =
            marker == symbols::Start ? ProblemCode::BlockedStart : ProblemCode::BlockedExit;
        map.blocked.push_back({.code = code, .cells = {cell}, .cellCount = 1, .symbol = there});
    } else {
        map.draft = painted(map.draft, {cell}, marker);
    }
}

void placeGivenMarkers(LoadedMap& map, const ReadOptions& options)
{
    // Both go first, so that either may be put where the other stood.
    map.draft = options.start ? replaced(map.draft, symbols::Start, symbols::Floor) : map.draft;
    map.draft = options.exit ? replaced(map.draft, symbols::Exit, symbols::Floor) : map.draft;
    for (const auto& [cell, marker, code] :
         {std::tuple(options.start, symbols::Start, ProblemCode::BlockedStart),
          std::tuple(options.exit, symbols::Exit, ProblemCode::BlockedExit)}) {
        if (!cell) {
            continue;
        }
        map.mayOverwrite = false;
        std::erase_if(map.blocked,
                      [blocked = code](const Problem& problem) { return problem.code == blocked; });
        placeOrBlock(map, *cell, marker);
    }
}

} // namespace mazewright
