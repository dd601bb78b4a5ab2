#pragma once

#include "core/map/board_now.h"
#include "core/map/transition.h"

namespace mazewright {

// The parts of `transition` that move a crate and the chaser. Nothing else calls them.

/// Pushes the crate on the move's target, unless that is refused. `board` is as it was before the move.
bool pushCrate(const TileMap& map, const BoardNow& board, Move& move);

/// The chaser's part of a turn that has not ended the game. Without a chaser it does nothing.
void moveChaser(const TileMap& map, Move& move);

} // namespace mazewright
