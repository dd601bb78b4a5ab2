#include "core/map/route.h"

#include "core/base/ascii.h"
#include "core/base/utf8.h"

#include <cstdlib>
#include <functional>

namespace mazewright {
namespace {

constexpr std::string_view RouteSeparators = " \t\r\n,;";
// Both go by the number of the direction.
constexpr std::string_view SideLetters = "LURD";
constexpr std::array<std::string_view, 4> SideWords{"left", "up", "right", "down"};
constexpr std::string_view WaitLetter = "W";
constexpr std::string_view WaitWord = "wait";

/// The step as single cells, the vertical ones first.
std::vector<Direction> sidesIn(Action action)
{
    const auto [rows, cols] = stepOf(action);
    std::vector<Direction> sides(std::abs(rows), rows < 0 ? Direction::Up : Direction::Down);
    sides.insert(sides.end(), std::abs(cols), cols < 0 ? Direction::Left : Direction::Right);
    return sides;
}

std::optional<Action> sideWithLetter(char letter)
{
    const std::size_t found = std::string_view("LURDlurd").find(letter);
    return found == std::string_view::npos ? std::nullopt
                                           : std::optional(Walking[static_cast<int>(found % 4)]);
}

/// From words that are joined by hyphens, such as "up-right".
std::optional<Action> stepCalled(std::string_view name)
{
    constexpr std::size_t LongestName = 40;
    if (name.size() > LongestName || name.starts_with('-') || name.ends_with('-')) {
        return std::nullopt;
    }
    std::string letters;
    for (const std::string_view word : ascii::split(name, "-")) {
        const auto* const found = std::ranges::find(SideWords, ascii::lowerCase(word));
        if (found == SideWords.end()) {
            return std::nullopt;
        }
        letters += SideLetters[found - SideWords.begin()];
    }
    return parseStep(letters);
}

/// Adds the actions of a word that has no separator in it. False if it is no part of a route.
bool addActionsIn(std::string_view word, const ActionList& numbered, Route& route)
{
    const bool isWait = word.size() == WaitWord.size() && ascii::lowerCase(word) == WaitWord;
    if (const std::optional<Action> named = isWait ? Action::Wait : stepCalled(word)) {
        route.push_back(*named);
        return true;
    }
    for (std::size_t at = 0; at < word.size(); ++at) {
        std::optional<Action> action = sideWithLetter(word[at]);
        if (word[at] == 'W' || word[at] == 'w') {
            action = Action::Wait;
        } else if (const int digit = word[at] - '0'; digit >= 0 && digit <= 9 && digit < numbered.size()) {
            action = numbered[digit];
        } else if (const std::size_t end = word[at] == '(' ? word.find(')', at) : word.npos;
                   end != word.npos) {
            action = parseStep(word.substr(at + 1, end - at - 1));
            at = end;
        }
        if (!action) {
            return false;
        }
        route.push_back(*action);
    }
    return true;
}

Result<Route, RouteError> readRoute(std::string_view text, const ActionList& numbered,
                                    const std::function<bool(Action)>& isAllowed)
{
    Route route;
    for (auto at = text.find_first_not_of(RouteSeparators); at != text.npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(RouteSeparators, at) - at);
        const std::ptrdiff_t before = std::ssize(route);
        if (!addActionsIn(word, numbered, route) ||
            !std::all_of(route.begin() + before, route.end(), std::cref(isAllowed))) {
            const int column = static_cast<int>(utf8::length(text.substr(0, at))) + 1;
            return RouteError{std::string(word), column, numbered};
        }
        at = text.find_first_not_of(RouteSeparators, at + word.size());
    }
    return route;
}

} // namespace

std::string lettersOf(Action action)
{
    std::string letters(action == Action::Wait ? WaitLetter : "");
    for (const Direction side : sidesIn(action)) {
        letters += SideLetters[numberOf(side)];
    }
    return letters;
}

std::vector<std::string> spellingsOf(const ActionList& actions)
{
    std::vector<std::string> spellings(actions.size());
    std::ranges::transform(actions, spellings.begin(), lettersOf);
    return spellings;
}

std::string nameOf(Action action)
{
    std::string name(action == Action::Wait ? WaitWord : "");
    for (const Direction side : sidesIn(action)) {
        name += name.empty() ? "" : "-";
        name += SideWords[numberOf(side)];
    }
    return name;
}

std::string toLetters(const Route& route)
{
    std::string letters;
    letters.reserve(route.size());
    for (const Action action : route) {
        if (goesToASide(action)) {
            letters += SideLetters[numberOf(directionOf(action))];
        } else if (action == Action::Wait) {
            letters += WaitLetter;
        } else {
            letters.append("(").append(lettersOf(action)).append(")");
        }
    }
    return letters;
}

std::optional<Action> parseStep(std::string_view letters)
{
    Cell step;
    for (const char letter : letters) {
        const std::optional<Action> side = sideWithLetter(letter);
        if (!side) {
            return std::nullopt;
        }
        step = targetOf(step, *side);
    }
    const bool hasOpposites = std::abs(step.row) + std::abs(step.col) != std::ssize(letters);
    return hasOpposites ? std::nullopt : actionWith(step);
}

Result<Route, RouteError> parseRoute(std::string_view text, const ActionList& actions)
{
    return readRoute(text, actions, [&](Action action) { return actions.contains(action); });
}

std::optional<Route> parseAnyRoute(std::string_view text)
{
    const auto route = readRoute(text, Walking, [](Action) { return true; });
    return route ? std::optional(*route) : std::nullopt;
}

std::optional<Action> parseAction(std::string_view text, const ActionList& actions)
{
    text = ascii::trimmed(text);
    if (const auto route = parseRoute(text, actions); route && route->size() == 1) {
        return route->front();
    }
    const auto* const found = std::ranges::find_if(actions, [&](Action action) {
        return parseStep(text) == action || text == std::to_string(actions.numberOf(action));
    });
    return found == actions.end() ? std::nullopt : std::optional(*found);
}

} // namespace mazewright
