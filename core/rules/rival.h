#pragma once

#include "core/base/random.h"
#include "core/rules/game.h"

#include <chrono>

namespace mazewright {

enum class RaceLevel : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array AllRaceLevels{RaceLevel::Easy, RaceLevel::Medium, RaceLevel::Hard};

/// How a rival runs.
struct RivalProfile {
    std::chrono::milliseconds firstMove;
    std::chrono::milliseconds tick;
    int explorePercent = 0;
    int hesitatePercent = 0;
};

RivalProfile profileOf(RaceLevel level);

/// What the rival does on one tick: nothing, a random one of the `safe` actions that prefers cells it has not
/// visited, or else `intended`.
std::optional<Action> rivalAction(const Maze& maze, const GameState& rival, Action intended,
                                  const std::vector<Action>& safe, const RivalProfile& profile,
                                  Random& random);

} // namespace mazewright
