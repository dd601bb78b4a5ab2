#include "core/generate/shape.h"

#include "core/analysis/plain/arrivals.h"
#include "core/analysis/plain/reach.h"
#include "core/analysis/plain/regions.h"
#include "core/analysis/proof/validation.h"
#include "core/base/cancellation.h"
#include "core/base/disjoint_sets.h"
#include "core/edit/edits.h"
#include "core/edit/fixes.h"
#include "core/edit/reshape.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"
#include "core/map/draft.h"
#include "core/map/tiles.h"

#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace mazewright {

namespace {

std::optional<Cell> firstIn(const Draft& draft, Symbol symbol, Area area)
{
    std::optional<Cell> first;
    draft.forEach(symbol, area, [&](Cell cell) { first = first.value_or(cell); });
    return first;
}

/// All parts spread through the walls at once. Where two meet that are not yet joined, both dig back home.
Draft withPartsJoined(const Draft& draft, Area area, const std::stop_token& stop)
{
    using Index = PaddedGrid::Index;
    const CellSet open = openCellsOf(draft);
    const PaddedGrid& grid = open.grid();
    const Area diggable = area.intersected(Area::of(open.size()).grown(-1));
    constexpr Index Unseen = 0; // a cell of the spare ring, and so never a parent
    std::vector<Index> parents(grid.length(), Unseen);
    std::deque<Index> queue;
    for (int row = area.top; row < area.bottom; ++row) {
        for (Cell cell{row, area.left}; cell.col < area.right; ++cell.col) {
            if (open.contains(cell)) {
                parents[grid.indexOf(cell)] = queue.emplace_back(grid.indexOf(cell));
            }
        }
    }
    DisjointSets parts(grid.length());
    std::vector<Cell> corridors;
    const auto digHomeFrom = [&](Index cell) {
        for (; parents[cell] != cell; cell = parents[cell]) {
            corridors.push_back(grid.cellAt(cell));
        }
    };
    for (const Index cell : queue) {
        for (const Index step : grid.steps()) {
            if (parents[cell + step] != Unseen) {
                parts.join(cell, cell + step);
            }
        }
    }
    for (; !queue.empty(); queue.pop_front()) {
        throwIfCancelled(stop);
        for (const Index step : grid.steps()) {
            const Index cell = queue.front();
            if (const Index next = cell + step;
                parents[next] == Unseen && diggable.contains(grid.cellAt(next))) {
                parents[queue.emplace_back(next)] = cell;
                parts.join(cell, next);
            } else if (parents[next] != Unseen && parts.join(cell, next)) {
                digHomeFrom(cell);
                digHomeFrom(next);
            }
        }
    }
    return painted(draft, std::move(corridors), symbols::Floor);
}

Draft withMarkersFarApart(const Draft& draft, Area area)
{
    const Area whole = Area::of(draft.extent());
    std::optional<Cell> start = firstIn(draft, symbols::Start, whole);
    std::optional<Cell> exit = firstIn(draft, symbols::Exit, whole);
    const bool placesBoth = !start && !exit;
    if (const std::optional<Cell> any = firstIn(draft, symbols::Floor, area); placesBoth && any) {
        // What is furthest from anywhere is an end of the shape.
        exit = furthestFloorFrom(draft, *any);
    }
    start = start || !exit ? start : furthestFloorFrom(draft, *exit);
    exit = exit || !start ? exit : furthestFloorFrom(draft, *start);
    if (!start || !exit || start == exit) {
        return draft;
    }
    if (placesBoth && start->row + start->col > exit->row + exit->col) {
        std::swap(start, exit);
    }
    return painted(painted(draft, {*start}, symbols::Start), {*exit}, symbols::Exit);
}

} // namespace

Draft spreadOut(const Draft& draft, int factor)
{
    const auto isOpen = [&](int row, int col) {
        return draft.at({row, col}).value_or(symbols::Wall) != symbols::Wall;
    };
    std::vector<Row> rows;
    for (int row = 0; row <= (draft.extent().rows - 1) * factor; ++row) {
        std::u32string cells;
        for (int col = 0; col <= (draft.extent().cols - 1) * factor; ++col) {
            // The cells that this one lies on or between.
            const Cell first{row / factor, col / factor};
            const Cell last{(row + factor - 1) / factor, (col + factor - 1) / factor};
            const bool isInside = isOpen(first.row, first.col) && isOpen(first.row, last.col) &&
                                  isOpen(last.row, first.col) && isOpen(last.row, last.col);
            cells += !isInside ? symbols::Wall : first == last ? *draft.at(first) : symbols::Floor;
        }
        rows.emplace_back(cells);
    }
    return draft.withRows(std::move(rows));
}

Draft floorShapedAs(const CellSet& rooms)
{
    const Draft solid(std::vector(rooms.size().rows, Row(std::string(rooms.size().cols, '#'))));
    return withBorder(spreadOut(paintedRegion(solid, rooms, symbols::Floor), 2));
}

Draft floorShapedAsItsWalls(const Draft& draft)
{
    // With floor in place of its ring, all that is outside the shape is joined to the corner.
    const Draft unfenced = paintedOutline(draft, Area::of(draft.extent()), symbols::Floor);
    const CellSet outside = reachableFrom(openCellsOf(unfenced), {});
    return paintedRegion(replaced(unfenced, symbols::Wall, symbols::Floor), outside, symbols::Wall);
}

Draft withSolutionAsFloor(const Draft& draft)
{
    const Area inside = Area::of(draft.extent()).grown(-1);
    if (inside.isEmpty()) {
        return draft;
    }
    const Draft drawing = cropped(draft, inside);
    Draft line = 2 * openCellsOf(drawing).count() > inside.size().cellCount()
                     ? stamped(draft, inverted(drawing), inside.topLeft())
                     : draft;
    for (const Symbol marker : {symbols::Start, symbols::Exit}) {
        const std::optional<Cell> cell = firstIn(line, marker, Area::of(line.extent()));
        if (cell && std::ranges::all_of(AllDirections, [&](Direction side) {
                return line.at(neighbour(*cell, side)).value_or(symbols::Wall) == symbols::Wall;
            })) {
            line = painted(line, {*cell}, symbols::Wall);
        }
    }
    return line;
}

Draft readyToGrow(const Draft& draft, Area area, const std::stop_token& stop)
{
    const Draft whole = cropped(draft, Area::of(draft.extent()));
    // Parts that portals join need no corridor.
    const Report report = validate(whole, stop);
    const bool isJoined = report.isValid() && report.stranded.count() == 0;
    return withMarkersFarApart(isJoined ? whole : withPartsJoined(whole, area, stop), area);
}

} // namespace mazewright
