#pragma once

#include "core/base/result.h"
#include "core/map/action.h"

#include <optional>
#include <string>
#include <string_view>

namespace mazewright {

// How actions and routes are spelt. Scripts rely on all of it, so it is never translated.

/// A letter for each cell, the vertical ones first: "R", "UUL". Waiting is "W".
std::string lettersOf(Action action);
/// The same for each of them.
std::vector<std::string> spellingsOf(const ActionList& actions);
/// "right", "up-up-left".
std::string nameOf(Action action);
/// Such as "RR(DR)".
std::string toLetters(const Route& route);

/// From letters in any order and either case. Nothing for opposite letters, or too many of one.
std::optional<Action> parseStep(std::string_view letters);

/// The part of a route's text that is not an action.
struct RouteError {
    std::string word;
    /// Counted in characters, from one.
    int column = 1;
    /// Those that the route may use.
    ActionList actions = Walking;
};

/// Reads letters (`RR(DR)`), the digits that number the actions (`224`) or words (`right, down-right`), in
/// either case.
Result<Route, RouteError> parseRoute(std::string_view text, const ActionList& actions = Walking);
/// The same with any steps, for a route that is stored apart from its level. Its digits are those of walking.
std::optional<Route> parseAnyRoute(std::string_view text);

/// One of the actions by itself: its letters, its number, or a route of that one move.
std::optional<Action> parseAction(std::string_view text, const ActionList& actions);

} // namespace mazewright
