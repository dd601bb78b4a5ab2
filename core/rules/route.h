#pragma once

#include "core/base/result.h"
#include "core/rules/game.h"

#include <string>

namespace mazewright {

/// The part of a route's text that is not an action.
struct RouteError {
    std::string word;
    /// Counted in characters, from one.
    int column = 1;
};

/// Reads letters (`RRDD`), digits (`2233`) or words (`right, right, down`), in either case.
Result<Route, RouteError> parseRoute(std::string_view text);

/// Such as "RRDD".
std::string toLetters(const Route& route);

// The names in routes and JSON. Scripts rely on them, so they are never translated.
std::string_view nameOf(Action action);
std::string_view nameOf(TurnMode mode);
std::string_view nameOf(Status status);
/// Empty for no obstacle.
std::string_view nameOf(Obstacle obstacle);

} // namespace mazewright
