#pragma once

#include "core/map/cell_set.h"

namespace mazewright {

/// The cells that are at most `sight` rows and columns from a cell of the trail. Walls hide nothing.
CellSet seenFrom(Size size, std::vector<Cell> trail, int sight);

} // namespace mazewright
