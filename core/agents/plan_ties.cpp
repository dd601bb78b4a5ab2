#include "core/agents/plan_ties.h"

#include <algorithm>
#include <cassert>
#include <compare>
#include <functional>
#include <queue>
#include <utility>

namespace mazewright {

namespace {

/// How far a game is from its end, if every turn goes well. The members count in this order.
struct Remoteness {
    bool endsInFall = false;
    /// The turns in which the action has to slip.
    int slips = 0;
    int turns = 0;

    auto operator<=>(const Remoteness&) const = default;
};

/// Dijkstra's search, backwards from the end of the game, along the best actions alone.
class TieBreaker {
public:
    TieBreaker(const PlanTable& table, const std::vector<ActionValues>& values, double margin)
        : m_table(table), m_values(values), m_margin(margin), m_remoteness(values.size())
    {
        const Predecessors predecessors(table);
        for (const int state : predecessors.of(table.ended())) {
            update(state);
        }
        while (!m_queue.empty()) {
            const auto [remoteness, state] = m_queue.top();
            m_queue.pop();
            if (remoteness != m_remoteness[state]) {
                continue;
            }
            for (const int before : predecessors.of(state)) {
                update(before);
            }
        }
    }

    /// Of several that are as near, the one that is worth most, and then the first.
    std::optional<Action> choiceIn(int state) const
    {
        if (!m_remoteness[state]) {
            return std::nullopt;
        }
        const ActionValues& values = m_values[state];
        std::optional<Action> choice;
        for (const Action action : AllDirections) {
            if (remotenessBy(state, action) == m_remoteness[state] &&
                (!choice || values[numberOf(action)] > values[numberOf(*choice)])) {
                choice = action;
            }
        }
        assert(choice);
        return choice;
    }

private:
    using Entry = std::pair<Remoteness, int>;

    void update(int state)
    {
        for (const Action action : AllDirections) {
            const std::optional<Remoteness> offered = remotenessBy(state, action);
            if (offered && (!m_remoteness[state] || *offered < *m_remoteness[state])) {
                m_remoteness[state] = offered;
                m_queue.emplace(*offered, state);
            }
        }
    }

    /// Nothing unless the action is among the best, and is known to lead to an end.
    std::optional<Remoteness> remotenessBy(int state, Action intended) const
    {
        if (m_values[state][numberOf(intended)] < std::ranges::max(m_values[state]) - m_margin) {
            return std::nullopt;
        }
        std::optional<Remoteness> least;
        for (const Action applied : AllDirections) {
            std::optional<Remoteness> offered = m_table.mayBecome(numberOf(intended), numberOf(applied))
                                                    ? remotenessAfter(state, applied)
                                                    : std::nullopt;
            if (offered) {
                offered->slips += applied == intended ? 0 : 1;
                ++offered->turns;
                least = std::min(*offered, least.value_or(*offered));
            }
        }
        return least;
    }

    std::optional<Remoteness> remotenessAfter(int state, Action applied) const
    {
        const int next = m_table.moves[state].next[numberOf(applied)];
        if (next != m_table.ended()) {
            return m_remoteness[next];
        }
        return Remoteness{.endsInFall = transition(m_table.maze, m_table.states[state], applied).fell()};
    }

    const PlanTable& m_table;
    const std::vector<ActionValues>& m_values;
    double m_margin;
    std::vector<std::optional<Remoteness>> m_remoteness;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

} // namespace

std::vector<std::optional<Action>> breakTies(const PlanTable& table, const std::vector<ActionValues>& values,
                                             double margin)
{
    assert(values.size() == table.states.size());
    const TieBreaker breaker(table, values, margin);
    std::vector<std::optional<Action>> choices(values.size());
    for (int state = 0; state < table.ended(); ++state) {
        choices[state] = breaker.choiceIn(state);
    }
    return choices;
}

} // namespace mazewright
