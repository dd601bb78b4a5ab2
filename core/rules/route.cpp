#include "core/rules/route.h"

#include "core/base/utf8.h"

namespace mazewright {
namespace {

constexpr std::string_view Separators = " \t\r\n,;";

char upper(char letter)
{
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::optional<Route> actionsIn(std::string_view word)
{
    for (const Action action : Walking) {
        if (std::ranges::equal(word, nameOf(action), {}, upper, upper)) {
            return Route{action};
        }
    }
    Route route;
    for (const char letter : word) {
        const auto* const found = std::ranges::find_if(Walking, [letter](Action action) {
            return upper(letter) == kindOf(action).letters.front() ||
                   letter == '0' + Walking.numberOf(action);
        });
        if (found == Walking.end()) {
            return std::nullopt;
        }
        route.push_back(*found);
    }
    return route;
}

} // namespace

Result<Route, RouteError> parseRoute(std::string_view text)
{
    Route route;
    for (auto at = text.find_first_not_of(Separators); at != text.npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(Separators, at) - at);
        const std::optional<Route> actions = actionsIn(word);
        if (!actions) {
            return RouteError{std::string(word), static_cast<int>(utf8::length(text.substr(0, at))) + 1};
        }
        route.insert(route.end(), actions->begin(), actions->end());
        at = text.find_first_not_of(Separators, at + word.size());
    }
    return route;
}

std::string toLetters(const Route& route)
{
    std::string letters;
    letters.reserve(route.size());
    for (const Action action : route) {
        for (const char letter : kindOf(action).letters) {
            letters.push_back(letter);
        }
    }
    return letters;
}

std::string_view nameOf(Action action)
{
    return kindOf(action).name;
}

std::string_view nameOf(TurnMode mode)
{
    constexpr std::array<std::string_view, 4> Names{"start", "valid", "invalid", "blocked"};
    return Names[static_cast<std::size_t>(mode)];
}

std::string_view nameOf(Status status)
{
    constexpr std::array<std::string_view, 3> Names{"not_over", "win", "lose"};
    return Names[static_cast<std::size_t>(status)];
}

std::string_view nameOf(Obstacle obstacle)
{
    switch (obstacle) {
    case Obstacle::None:
        break;
    case Obstacle::Outside:
        return "outside";
    case Obstacle::Wall:
        return "wall";
    case Obstacle::Locked:
        return "locked";
    case Obstacle::OneWay:
        return "one-way";
    }
    return "";
}

} // namespace mazewright
