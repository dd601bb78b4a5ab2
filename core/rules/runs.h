#pragma once

#include "core/rules/route.h"

namespace mazewright {

// Shorthands for several actions. They only plan: each action is then an ordinary turn.

/// As long as the longest straight line, and short enough to be played at once.
constexpr std::size_t MaxRunMoves = MaxSide;

/// Starts with `first` and follows the corridor round its bends for as long as there is nothing to decide. It
/// stops at a junction, a dead end, the exit and whatever it picks up, and before a slide, a jump, mud, a pit
/// and any step that cannot be taken back. If `first` will be refused, it is the whole run.
Route corridorRun(const Maze& maze, State from, Action first);

/// Empty unless moves in one direction lead to `to` or past it, without a fall or a jump before it.
Route straightWalk(const Maze& maze, State from, Cell to);

} // namespace mazewright
