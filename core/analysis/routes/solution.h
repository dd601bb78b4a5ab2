#pragma once

#include "core/analysis/states/cheapest_win.h"
#include "core/map/maze.h"

#include <array>
#include <stop_token>
#include <vector>

namespace mazewright {

Solution solutionOf(const Maze& maze, const std::stop_token& stop = {});
/// The solution's route, for less work.
Route bestRoute(const Maze& maze, const std::stop_token& stop = {});

/// The solution's cost, for less work.
Cost leastCostOf(const Maze& maze, const std::stop_token& stop = {});

/// The fewest moves that win, whatever they cost.
std::int64_t fewestMovesOf(const Maze& maze, const std::stop_token& stop = {});

/// Two best routes that turn opposite ways wherever there is a choice. They are equal if there is no choice.
std::array<Route, 2> outermostRoutes(const Maze& maze, const std::stop_token& stop = {});

} // namespace mazewright
