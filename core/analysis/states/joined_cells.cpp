#include "core/analysis/states/joined_cells.h"

#include <deque>

namespace mazewright {

CellSet cellsJoinedTo(Cell origin, const TileMap& map, const ActionList& steps)
{
    const PaddedGrid& grid = map.openCells().grid();
    CellSet::Bytes joined(grid.length());
    std::deque<Cell> waiting;
    const auto enter = [&](Cell cell) {
        if (map.isOpen(cell) && joined[grid.indexOf(cell)] == 0) {
            joined[grid.indexOf(cell)] = 1;
            waiting.push_back(cell);
        }
    };
    for (enter(origin); !waiting.empty(); waiting.pop_front()) {
        const Cell cell = waiting.front();
        const TileKind kind = map.tileAt(cell).kind;
        if (kind == TileKind::Pit && map.layout().crateCount == 0) {
            continue;
        }
        if (kind == TileKind::Portal) {
            enter(map.twinOf(cell));
        }
        for (const Action step : steps) {
            enter(map.movement().landingOf(cell, step, map.size()));
        }
    }
    return {grid, std::move(joined)};
}

} // namespace mazewright
