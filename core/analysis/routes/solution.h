#pragma once

#include "core/map/maze.h"

#include <array>
#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

Solution solutionOf(const Maze& maze, const std::stop_token& stop = {});
/// The solution's route, for less work.
Route bestRoute(const Maze& maze, const std::stop_token& stop = {});

/// The solution's cost, for less work.
Cost leastCostOf(const Maze& maze, const std::stop_token& stop = {});
/// The length of `bestRoute`.
std::int64_t movesOfBestRoute(const Maze& maze, const std::stop_token& stop = {});

/// The fewest moves that win, whatever they cost. Nothing if there are too many states to tell.
std::optional<std::int64_t> fewestMovesOf(const Maze& maze, const std::stop_token& stop = {});

/// Two best routes that turn opposite ways wherever there is a choice. They are equal if there is no choice,
/// or if the level is too large for a guide to all its states.
std::array<Route, 2> outermostRoutes(const Maze& maze, const std::stop_token& stop = {});

} // namespace mazewright
