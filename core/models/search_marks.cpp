#include "core/models/search_marks.h"

#include <cmath>

namespace mazewright {

namespace {

/// Few cells get the mark that is drawn one by one, and many a region, which takes no longer for more.
template <typename FineMark>
Mark markOf(MarkRole role, std::vector<Cell> cells, const PaddedGrid& grid, std::size_t mostDrawn)
{
    if (cells.size() <= mostDrawn) {
        return FineMark{role, std::move(cells)};
    }
    CellSet::Bytes bytes(grid.length());
    for (const Cell cell : cells) {
        bytes[grid.indexOf(cell)] = 1;
    }
    return RegionMark{role, CellSet(grid, std::move(bytes))};
}

} // namespace

Marks marksFor(const SearchRecord& search, int step)
{
    constexpr std::size_t MostOutlines = 60;
    constexpr std::size_t LongestLine = 1000;
    const TileMap& map = search.map();
    const PaddedGrid& grid = map.openCells().grid();
    const State current = step > 0 ? search.takenAt(step).state : State{map.start()};
    const bool hasWon = search.wins() && step == search.lastStep();

    // The heading changes with nearly every step, so the board shows all headings together.
    const auto isShown = [&](State state) {
        return state.withoutHeading().layer() == current.withoutHeading().layer();
    };
    const int decimals = map.movement().hasCosts() ? 1 : 0;

    // Once it is over, the board shows all that it has expanded, in every layer.
    std::vector<int> costs(grid.length(), Distances::Unreached);
    for (int earlier = step; earlier > 0; --earlier) {
        if (const SearchRecord::Entry entry = search.takenAt(earlier);
            isShown(entry.state) || step == search.lastStep()) {
            costs[grid.indexOf(entry.state.cell)] =
                static_cast<int>(decimals > 0 ? std::llround(entry.g.toReal() * 10) : entry.g.roundedDown());
        }
    }
    std::vector<Cell> waiting;
    for (const SearchRecord::Entry& entry : search.frontierAfter(step)) {
        if (isShown(entry.state)) {
            waiting.push_back(entry.state.cell);
        }
    }
    Marks marks{FieldMark{MarkRole::Distance, Distances(grid, std::move(costs)), decimals},
                markOf<CellsMark>(MarkRole::Queued, std::move(waiting), grid, MostOutlines),
                markOf<PathMark>(MarkRole::Found, cellsAlong(map, {map.start()}, search.routeAt(step)), grid,
                                 LongestLine)};
    if (step == search.lastStep() && !hasWon) {
        marks.emplace_back(CellsMark{MarkRole::Error, {map.exit()}});
    }
    if (!map.isFixedBoard()) {
        marks.emplace_back(StateMark{map, current});
    }
    if (step > 0) {
        marks.emplace_back(CellsMark{MarkRole::Cursor, {current.cell}});
    }
    return marks;
}

} // namespace mazewright
