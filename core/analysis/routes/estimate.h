#pragma once

#include "core/analysis/plain/distances.h"
#include "core/map/tile_map.h"

#include <optional>
#include <stop_token>

namespace mazewright {

/// The rows and the columns between two cells.
int manhattanDistance(Cell from, Cell to);

/// Whether one move may cover several cells, so that the Manhattan distance can be too high for A*.
bool hasShortcuts(const TileMap& map);

/// A*'s h: the fewest steps from a cell to the exit if nothing were in the way, where a step onto ice and a
/// jump between portals are free. Without those it is the Manhattan distance.
///
/// A move takes at most one step that is not free, so it lowers the estimate by no more than it costs. The
/// estimate is therefore never too high, and A* need not expand a state twice.
///
/// That argument holds for walking on a fixed board. On any other map the estimate is zero, which is always
/// safe.
class Estimate {
public:
    explicit Estimate(const TileMap& map, const std::stop_token& stop = {});

    int from(Cell cell) const;

private:
    Cell m_exit;
    bool m_isKnown;
    /// Only a level with shortcuts needs a table.
    std::optional<Distances> m_steps;
};

} // namespace mazewright
