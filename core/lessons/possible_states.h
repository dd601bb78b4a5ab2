#pragma once

#include "core/lessons/lesson.h"

#include <span>
#include <stop_token>
#include <vector>

namespace mazewright {

/// The states that a student's game may be in after these steps, of which only the first starts a game.
/// They cover every turn that may slip, and every way to walk to a cell. On a map with too many states to
/// explore, they cover only a shortest walk.
std::vector<State> possibleStatesAfter(std::span<const LessonStep> steps, const Maze& maze,
                                       const Rulebook& rules, const std::stop_token& stop = {});

} // namespace mazewright
