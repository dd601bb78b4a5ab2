#pragma once

#include "core/map/route.h"
#include "core/rules/game.h"

#include <string_view>

namespace mazewright {

// The names in JSON. Scripts rely on them, so they are never translated.
std::string_view nameOf(TurnMode mode);
std::string_view nameOf(Status status);
/// Empty for no obstacle.
std::string_view nameOf(Obstacle obstacle);

} // namespace mazewright
