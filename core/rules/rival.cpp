#include "core/rules/rival.h"

namespace mazewright {

Temper temperOf(RaceLevel level)
{
    using namespace std::chrono_literals;
    constexpr std::array Tempers{Temper{1600ms, 1150ms, 42, 20}, Temper{900ms, 780ms, 18, 8},
                                 Temper{350ms, 470ms, 0, 0}};
    return Tempers[static_cast<std::size_t>(level)];
}

std::optional<Action> rivalAction(const Maze& maze, const GameState& rival, Action shortestStep,
                                  const Temper& temper, Random& random)
{
    if (random.chance(temper.hesitatePercent)) {
        return std::nullopt;
    }
    if (!random.chance(temper.explorePercent)) {
        return shortestStep;
    }
    const std::vector<Action> valid = validActions(maze, rival.position);
    std::vector<Action> fresh = valid;
    std::erase_if(fresh,
                  [&](Action action) { return hasVisited(maze, rival, neighbour(rival.position, action)); });
    const std::vector<Action>& choices = fresh.empty() ? valid : fresh;
    return choices[random.below(choices.size())];
}

} // namespace mazewright
