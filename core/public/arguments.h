#pragma once

#include "core/map/maze.h"
#include "core/rules/rulebook.h"

#include <string_view>

namespace mazewright {

// How the C++ library and the Python package read what they are given. Both functions throw
// std::invalid_argument with the cause. This header is not installed.

/// From native text. A place in the message counts from one, and is followed by `afterPlace`.
Maze mazeOf(std::string_view text, std::string_view afterPlace = {});
/// A name and any changes, as for `parseRulebook`.
Rulebook rulebookCalled(std::string_view name);

} // namespace mazewright
