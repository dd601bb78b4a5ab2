#pragma once

#include "core/map/maze.h"

#include <optional>
#include <stop_token>

namespace mazewright {

/// Whether only one way leads from the start to a win without coming back to a state. A loop beside that way
/// does not count, as no route can go round it and come out again. Nothing if there are too many states to
/// tell.
std::optional<bool> hasOneRoute(const Maze& maze, const std::stop_token& stop = {});

} // namespace mazewright
