#pragma once

#include "core/base/random.h"
#include "core/base/table.h"
#include "core/rules/agent_game.h"
#include "core/rules/game.h"

namespace mazewright {

/// What each action is thought to be worth, by its number. It is a view of a table, which must outlive it.
using ActionValues = std::span<const double>;

/// The number of the first of the best.
constexpr int bestOf(ActionValues values)
{
    return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

/// The numbers in one update of a Q-table: target = reward + discount × next, and after = before + rate ×
/// (target − before).
struct TableUpdate {
    double before = 0;
    double next = 0;
    double target = 0;
    double after = 0;
};

/// It knows a maze only through the numbers of states and actions, and the rewards that it gets. Once it is
/// made, it does not allocate.
class Learner {
public:
    using StateNumber = int;

    virtual ~Learner() = default;

    /// They last until the learner is next used.
    virtual ActionValues valuesOf(StateNumber state) = 0;
    /// The same for many at once. `values` has a row for each of `states`.
    virtual void valuesOf(std::span<const StateNumber> states, Table<double>& values) = 0;
    /// One update. There is no `next` after a win or a fall. It is worth its best action, or if there is a
    /// `nextAction`, that one.
    virtual std::optional<TableUpdate> learn(StateNumber state, int action, double reward,
                                             std::optional<StateNumber> next,
                                             std::optional<int> nextAction) = 0;
};

struct Tuning {
    double discount = 0.95;
    /// The share of actions that are chosen at random.
    double exploration = 0.1;
    double learningRate = 0;
    std::uint64_t seed = 0;
    /// Otherwise an episode starts in any state that can be won from.
    bool startsAtS = false;

    bool operator==(const Tuning&) const = default;
};

struct AgentKind {
    /// Scripts rely on it.
    std::string_view name;
    int maxStates = 0;
    double learningRate = 0;
    /// Training gives up after this many updates.
    std::int64_t budget = 0;
    /// What judging the policy costs for each state, in updates. It is judged no more often than pays.
    double judgingCost = 0;
    std::unique_ptr<Learner> (*make)(int states, int actions, const Tuning&) = nullptr;
    /// It learns from the action that it will really take next, random or not.
    bool isOnPolicy = false;
};

std::unique_ptr<Learner> makeQTable(int states, int actions, const Tuning& tuning);
std::unique_ptr<Learner> makeDeepQ(int states, int actions, const Tuning& tuning);

inline constexpr std::array AgentKinds{AgentKind{"qtable", 10'000, 0.1, 400'000'000, 1, makeQTable},
                                       AgentKind{"dqn", 256, 0.001, 400'000, 0, makeDeepQ},
                                       AgentKind{"sarsa", 10'000, 0.1, 400'000'000, 1, makeQTable, true}};

} // namespace mazewright
