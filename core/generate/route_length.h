#pragma once

#include "core/base/random.h"
#include "core/generate/plot.h"
#include "core/map/cell.h"

#include <algorithm>

namespace mazewright {

/// Reroutes a tree of rooms until the way from its first cell to its last takes about `moves`, and keeps as
/// much of the tree as it can. `thickWalls` names the plot's row and column of walls that will be made twice
/// as thick, each -1 for none. False if it did not come within `toleranceFor(moves)`.
bool reshapeRoute(Plot& plot, int moves, Cell thickWalls, Random& random);

constexpr int toleranceFor(int moves)
{
    return std::max(2, moves / 10);
}

} // namespace mazewright
