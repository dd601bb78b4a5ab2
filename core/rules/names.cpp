#include "core/rules/names.h"

#include <array>

namespace mazewright {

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
    case Obstacle::Movement:
        return "movement";
    case Obstacle::Turn:
        return "turn";
    case Obstacle::Outside:
        return "outside";
    case Obstacle::Wall:
        return "wall";
    case Obstacle::Locked:
        return "locked";
    case Obstacle::Bars:
        return "bars";
    case Obstacle::Chaser:
        return "chaser";
    case Obstacle::Crate:
        return "crate";
    case Obstacle::OneWay:
        return "one-way";
    case Obstacle::Corner:
        return "corner";
    }
    return "";
}

} // namespace mazewright
