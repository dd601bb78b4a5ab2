#pragma once

#include "core/rules/names.h"

#include <functional>

namespace mazewright {

// Shorthands for several actions. They only plan: each action is then an ordinary turn.

/// As long as the longest straight line, and short enough to be played at once.
constexpr std::size_t MaxRunMoves = MaxSide;

/// One step that does not end in mud, changes nothing, is not chased, and has a way straight back: a move
/// that needs no thought.
bool isRoutine(const Maze& maze, const Move& move);

/// Starts with `first` and follows the corridor round its bends for as long as there is nothing to decide. It
/// stops at a junction, a dead end, the exit and whatever it picks up, and before a slide, a jump, mud, a pit
/// and any step that cannot be taken back. If `first` will be refused, it is the whole run.
Route corridorRun(const Maze& maze, State from, Action first);

/// The one move that ends on `to`, or else one that passes it, or else a step that aims at it and is refused.
std::optional<Action> actionTowards(const Maze& maze, State from, Cell to);

/// For a walker. Empty unless moves in one direction lead to `to` or past it, without a fall or a jump before
/// it.
Route straightWalk(const Maze& maze, State from, Cell to);

enum class NoWalk : std::uint8_t { NoWay, TooFar };

/// The cheapest way to stand on `to` that enters only cells which pass `isKnown`, pushes, breaks and switches
/// nothing, and ends no game before it.
Result<Route, NoWalk> walkOver(const Maze& maze, State from, Cell to,
                               const std::function<bool(Cell)>& isKnown);

/// A walker follows a finger: each move comes nearer to it, and the last as near as any such moves can. A
/// slide, a jump, a push or a fall is made only if the finger is on it, and ends the walk. A wall is never
/// walked into, but a door or a gate under the finger is, so that its refusal is explained.
Route walkTowards(const Maze& maze, State from, Cell finger);

} // namespace mazewright
