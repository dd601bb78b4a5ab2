#include "core/rules/rival.h"

namespace mazewright {

RivalProfile profileOf(RaceLevel level)
{
    using namespace std::chrono_literals;
    constexpr std::array Profiles{RivalProfile{1600ms, 1150ms, 42, 20}, RivalProfile{900ms, 780ms, 18, 8},
                                  RivalProfile{350ms, 470ms, 0, 0}};
    return Profiles[static_cast<std::size_t>(level)];
}

std::optional<Action> rivalAction(const Maze& maze, const GameState& rival, Action intended,
                                  const std::vector<Action>& safe, const RivalProfile& profile,
                                  Random& random)
{
    if (random.chance(profile.hesitatePercent)) {
        return std::nullopt;
    }
    if (!random.chance(profile.explorePercent) || safe.empty()) {
        return intended;
    }
    std::vector<Action> fresh = safe;
    std::erase_if(fresh, [&](Action action) {
        return hasVisited(maze, rival, transition(maze, rival.here, action).after.cell);
    });
    const std::vector<Action>& choices = fresh.empty() ? safe : fresh;
    return choices[random.below(choices.size())];
}

} // namespace mazewright
