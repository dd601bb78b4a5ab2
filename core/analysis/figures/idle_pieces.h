#pragma once

#include "core/map/maze.h"

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// The states that all the trials of one level may meet together. docs/levels.md states it.
constexpr std::int64_t IdleBudget = 1 << 23;

/// The cells, in reading order, of the pieces with plain floor in whose place the level has the same least
/// cost. A pair of portals is tried together, and ice is not tried. Nothing if the budget does not last.
std::optional<std::vector<Cell>> idlePiecesOf(const Maze& maze, const std::stop_token& stop = {});

} // namespace mazewright
