#pragma once

#include "core/analysis/proof/problem.h"
#include "core/map/tile_map.h"

#include <cstdint>
#include <optional>

namespace mazewright {

/// Rows × columns × 2^(key letters + gems) × headings, or anything past MaxStates if it is more. It takes one
/// pass over the rows that have pieces, so it can tell beforehand how long a fixed board's validation will
/// take.
std::int64_t stateCountOf(const Draft& draft);

/// The problem of a rectangular level, with pieces or a movement, that is too complex even to be made a
/// TileMap.
std::optional<Problem> problemOfSize(const Draft& level);

/// The problem of a board that changes, whose search has come to no verdict.
Problem problemOfComplexity(const TileMap& map);

} // namespace mazewright
