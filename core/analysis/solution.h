#pragma once

#include "core/map/maze.h"

#include <stop_token>

namespace mazewright {

constexpr std::uint32_t MaxCountedRoutes = 1'000'000'000;

/// A shortest route from the start to the exit. Empty if it was stopped.
std::vector<Direction> shortestRoute(const Maze& maze, const std::stop_token& stop = {});

/// Two best routes that turn opposite ways wherever there is a choice. They are equal if there is no choice.
std::array<std::vector<Direction>, 2> outermostRoutes(const Maze& maze);

/// The cells of a route that no wall refuses, its origin included.
std::vector<Cell> cellsAlong(Cell origin, const std::vector<Direction>& route);

/// How many routes are that short, up to MaxCountedRoutes. Zero if it was stopped.
std::uint32_t countShortestRoutes(const Maze& maze, const std::stop_token& stop = {});

} // namespace mazewright
