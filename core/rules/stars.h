#pragma once

#include "core/map/cost.h"

namespace mazewright {

constexpr int MaxStars = 3;

/// What a game has had besides the player's own moves. It then sets no personal best.
struct Help {
    /// A hint, or a route that was typed rather than played.
    bool wasShownTheWay = false;

    bool operator==(const Help&) const = default;
};

/// A quarter more than the least.
constexpr Cost mostCostForTwoStars(Cost leastCost)
{
    return leastCost + leastCost / 4;
}

/// What a win from the start earns. Undo is how a level is solved, so it forfeits nothing.
constexpr int starsFor(Cost cost, Cost leastCost, Help help = {})
{
    if (help.wasShownTheWay || cost > mostCostForTwoStars(leastCost)) {
        return 1;
    }
    return cost > leastCost ? 2 : MaxStars;
}

} // namespace mazewright
