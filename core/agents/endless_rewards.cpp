#include "core/agents/endless_rewards.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace mazewright {

namespace {

/// A turn's expected reward that is nearer to zero than this may be only rounding.
constexpr double SmallestReward = 1e-9;

double expectedReward(const PlanTable& table, int state, Action action)
{
    const ActionValues& chances = table.chances[numberOf(action)];
    return std::inner_product(chances.begin(), chances.end(), table.moves[state].rewards.begin(), 0.0);
}

/// Whether the action is sure to lead to one of the members.
bool staysAmong(const PlanTable& table, int state, Action action, const std::vector<bool>& members)
{
    return std::ranges::all_of(AllDirections, [&](Action applied) {
        return !table.mayBecome(numberOf(action), numberOf(applied)) ||
               members[table.moves[state].next[numberOf(applied)]];
    });
}

/// Whether there is a set of states in which each passes `belongs(state, members)`. It begins with all the
/// states, and takes out those that fail until none does.
template <typename Predicate>
bool hasClosedSet(const PlanTable& table, const Predecessors& predecessors, Predicate belongs)
{
    std::vector<bool> members(table.states.size() + 1, true);
    members[table.ended()] = false;
    std::vector<int> doubtful(table.states.size());
    std::iota(doubtful.begin(), doubtful.end(), 0);
    while (!doubtful.empty()) {
        const int state = doubtful.back();
        doubtful.pop_back();
        if (members[state] && !belongs(state, members)) {
            members[state] = false;
            doubtful.insert(doubtful.end(), predecessors.of(state).begin(), predecessors.of(state).end());
        }
    }
    return std::find(members.begin(), members.end(), true) != members.end();
}

} // namespace

bool hasEndlessRewards(const PlanTable& table)
{
    const auto canGoOnGaining = [&](int state, const std::vector<bool>& members) {
        return std::ranges::any_of(AllDirections, [&](Action action) {
            return expectedReward(table, state, action) > SmallestReward &&
                   staysAmong(table, state, action, members);
        });
    };
    const auto mustGoOnLosing = [&](int state, const std::vector<bool>& members) {
        return std::ranges::all_of(AllDirections, [&](Action action) {
            return expectedReward(table, state, action) < -SmallestReward &&
                   staysAmong(table, state, action, members);
        });
    };
    const Predecessors predecessors(table);
    return hasClosedSet(table, predecessors, canGoOnGaining) ||
           hasClosedSet(table, predecessors, mustGoOnLosing);
}

} // namespace mazewright
