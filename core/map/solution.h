#pragma once

#include "core/map/action.h"
#include "core/map/cost.h"

#include <cstdint>

namespace mazewright {

constexpr std::uint32_t MaxCountedRoutes = 1'000'000'000;

/// A best route: one of least cost, which where every move costs 1 is one of fewest moves.
struct Solution {
    Route route;
    Cost cost;
    /// How many routes are as good, up to MaxCountedRoutes.
    std::uint32_t routes = 0;
};

} // namespace mazewright
