#pragma once

#include "core/map/tile_map.h"

#include <cstdint>
#include <stop_token>

namespace mazewright {

constexpr std::uint32_t MaxCountedRoutes = 1'000'000'000;

/// A best route from the start: one of least cost, which where every move costs 1 is one of fewest moves.
struct Solution {
    Route route;
    Cost cost;
    /// How many routes are as good, up to MaxCountedRoutes.
    std::uint32_t routes = 0;
};

/// Dijkstra's search from the start by `transition` alone, so it suits every map. It keeps no moves, and goes
/// no further than the first win, of which there must be one.
Solution cheapestWin(const TileMap& map, const std::stop_token& stop = {});

} // namespace mazewright
