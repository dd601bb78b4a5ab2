#include "core/formats/markers.h"

#include "core/edit/edits.h"

namespace mazewright {

std::vector<Cell> borderOf(Size size)
{
    std::vector<Cell> cells;
    for (int row = 0; row < size.rows; ++row) {
        const bool isEdge = row == 0 || row == size.rows - 1;
        for (int col = 0; col < size.cols; col += isEdge ? 1 : std::max(size.cols - 1, 1)) {
            cells.push_back({row, col});
        }
    }
    return cells;
}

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

void implyMarkers(LoadedMap& map)
{
    if (firstCellWith(map.draft, symbols::Start) || firstCellWith(map.draft, symbols::Exit) ||
        map.draft.rows().empty()) {
        return;
    }
    const int lastRow = map.draft.extent().rows - 1;
    std::vector<Cell> ends = borderOf(map.draft.extent());
    std::erase_if(ends, [&](Cell cell) { return map.draft.at(cell) != symbols::Floor; });
    const bool areOpenings = ends.size() == 2;
    if (!areOpenings) {
        ends = {Cell{}, Cell{lastRow, map.draft.row(lastRow).width() - 1}};
    }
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
        if (const Symbol there = map.draft.at(*cell).value_or(symbols::Wall);
            there == symbols::Wall || isMarker(there)) {
            map.blocked.push_back({.code = code, .cells = {*cell}, .cellCount = 1, .symbol = there});
        } else {
            map.draft = painted(map.draft, {*cell}, marker);
        }
    }
}

} // namespace mazewright
