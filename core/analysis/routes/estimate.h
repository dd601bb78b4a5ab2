#pragma once

#include "core/map/tile_map.h"

#include <stop_token>
#include <vector>

namespace mazewright {

/// The rows and the columns between two cells.
int manhattanDistance(Cell from, Cell to);

/// Whether one move may be several steps, or go through a portal.
bool hasShortcuts(const TileMap& map);

/// A*'s h: the least that the movement's steps from a cell to the exit cost if nothing is in the way and no
/// turn is forbidden. A step onto slippery ground and a jump between portals are free. For a walker without
/// those, it is the Manhattan distance.
///
/// A move takes at most one step that is not free, so it lowers the estimate by no more than it costs. The
/// estimate is therefore never too high, and A* need not expand a state twice.
class Estimate {
public:
    explicit Estimate(const TileMap& map, const std::stop_token& stop = {});

    Cost from(Cell cell) const;

private:
    Size m_size;
    Cell m_exit;

    /// For each cell, in reading order. It is empty where the Manhattan distance will do.
    std::vector<Cost> m_costs;
};

} // namespace mazewright
