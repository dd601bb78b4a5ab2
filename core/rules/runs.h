#pragma once

#include "core/rules/route.h"

/// Shorthands for several actions. They only plan: each action is then an ordinary turn.
namespace mazewright {

/// Starts with `first` and follows the corridor round its bends to the next junction, dead end or exit. If
/// `first` will be refused, it is the whole run.
Route corridorRun(const Maze& maze, Cell from, Action first);

/// Empty unless `to` lies in the same row or column, with no wall on the way.
Route straightWalk(const Maze& maze, Cell from, Cell to);

} // namespace mazewright
