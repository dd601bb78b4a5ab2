#pragma once

#include "core/base/random.h"
#include "core/map/draft.h"

#include <stop_token>

namespace mazewright {

// Levels with pieces. As with the carvers, what they draw from the random numbers is fixed. Each gives
// nothing if this attempt came to nothing.

/// `maze` is a bordered tree. Each door stands before the exit or before the next key, so no key is spare,
/// and as every move can be taken back there is no trap.
std::optional<Draft> withKeysAndDoors(const Draft& maze, Random& random, const std::stop_token& stop);

/// Fills a bordered `room` with ice and rocks. It has no trap, and its best route has at least six moves.
std::optional<Draft> withIceAndRocks(const Draft& room, Random& random, const std::stop_token& stop);

} // namespace mazewright
