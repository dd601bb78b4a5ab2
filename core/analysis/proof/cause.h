#pragma once

#include "core/analysis/proof/problem.h"
#include "core/analysis/proof/prover.h"
#include "core/map/tile_map.h"

#include <stop_token>

namespace mazewright {

/// Why no game wins a level, where one piece, one kind of piece or the movement is to blame. `entered` has
/// the cells that games enter. Things are blamed by trying the level without them, so on a
/// level past MaxWorkForCause only a gem is.
Cause causeOf(const TileMap& map, const CellSet& entered, const std::stop_token& stop);

/// On a board that changes: too few crates, or a crate or a pad that is out of reach. It takes no search.
std::optional<Cause> causeAmongCrates(const TileMap& map);
/// Any other cause on such a board, as far as the trials last. Unless `isExact`, `entered` may have cells
/// that no game enters.
Cause causeByTrials(const TileMap& map, const CellSet& entered, bool isExact, Trials& trials);

/// In the units of `proofWork`.
constexpr std::int64_t MaxWorkForCause = 1 << 20;

} // namespace mazewright
