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

/// The same on a board that changes, as far as the trials last. `entered` comes with the cells that walls do
/// not keep games from, and is narrowed to those that games enter if a survey has found them.
Cause causeOnChangingBoard(const TileMap& map, CellSet& entered, Trials& trials);

/// In the units of `proofWork`.
constexpr std::int64_t MaxWorkForCause = 1 << 20;

} // namespace mazewright
