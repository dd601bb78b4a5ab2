#include "core/agents/endless_rewards.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <vector>

namespace mazewright {

namespace {

/// A turn's expected reward that is nearer to zero than this may be only rounding.
constexpr double SmallestReward = 1e-9;

double expectedReward(const PlanTable& table, int state, int action)
{
    double sum = 0;
    for (int applied = 0; applied < table.actionCount(); ++applied) {
        sum += table.chances[action][applied] * table.rewards[state][applied];
    }
    return sum;
}

/// Whether the action is sure to lead to one of the members.
bool staysAmong(const PlanTable& table, int state, int action, const std::vector<bool>& members)
{
    return std::ranges::all_of(std::views::iota(0, table.actionCount()), [&](int applied) {
        return !table.mayBecome(action, applied) || members[table.next[state][applied]];
    });
}

/// Whether there is a set of states in which each passes `belongs(state, members)`. It begins with all the
/// states, and takes out those that fail until none does.
template <typename Predicate>
bool hasClosedSet(const PlanTable& table, const Predecessors& predecessors, Predicate belongs)
{
    std::vector<bool> members(table.states->size() + 1, true);
    members[table.ended()] = false;
    std::vector<int> doubtful(table.states->size());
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
    const auto actions = std::views::iota(0, table.actionCount());
    const auto canGoOnGaining = [&](int state, const std::vector<bool>& members) {
        return std::ranges::any_of(actions, [&](int action) {
            return expectedReward(table, state, action) > SmallestReward &&
                   staysAmong(table, state, action, members);
        });
    };
    const auto mustGoOnLosing = [&](int state, const std::vector<bool>& members) {
        return std::ranges::all_of(actions, [&](int action) {
            return expectedReward(table, state, action) < -SmallestReward &&
                   staysAmong(table, state, action, members);
        });
    };
    const Predecessors predecessors = table.predecessors();
    return hasClosedSet(table, predecessors, canGoOnGaining) ||
           hasClosedSet(table, predecessors, mustGoOnLosing);
}

} // namespace mazewright
