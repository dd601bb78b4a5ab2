#pragma once

#include "core/base/random.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"

#include <array>
#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// Opens cells of `ground` that part a dead end from another corridor, until `percent` of the dead ends are
/// dead ends no more. With `keptRoute`, whose ends those are, it opens none that would give another route as
/// short. Returns the cells that it opened.
std::vector<Cell> loopsFor(const CellSet& open, const CellSet& ground, int percent,
                           const std::optional<std::array<Cell, 2>>& keptRoute, Random& random,
                           const std::stop_token& stop);

} // namespace mazewright
