#pragma once

#include "core/map/maze.h"

#include <array>
#include <stop_token>
#include <vector>

namespace mazewright {

constexpr std::uint32_t MaxCountedRoutes = 1'000'000'000;

// The best route is the one of least cost, which without mud is the one of fewest moves.

struct Solution {
    Route route;
    std::int64_t cost = 0;
    /// How many routes are as good, up to MaxCountedRoutes.
    std::uint32_t routes = 0;
};

Solution solutionOf(const Maze& maze, const std::stop_token& stop = {});
/// The solution's route, for less work.
Route bestRoute(const Maze& maze, const std::stop_token& stop = {});

/// The solution's cost, for less work.
std::int64_t leastCostOf(const Maze& maze, const std::stop_token& stop = {});

/// The fewest moves that win, whatever they cost.
std::int64_t fewestMovesOf(const Maze& maze, const std::stop_token& stop = {});

/// Two best routes that turn opposite ways wherever there is a choice. They are equal if there is no choice.
std::array<Route, 2> outermostRoutes(const Maze& maze, const std::stop_token& stop = {});

} // namespace mazewright
