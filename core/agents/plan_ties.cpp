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
    TieBreaker(const PlanTable& table, const Table<double>& values, double margin)
        : m_table(table), m_values(values), m_margin(margin), m_remoteness(values.rows())
    {
        const Predecessors predecessors = table.predecessors();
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
        const ActionValues values = m_values[state];
        std::optional<int> choice;
        for (int action = 0; action < m_table.actionCount(); ++action) {
            if (remotenessBy(state, action) == m_remoteness[state] &&
                (!choice || values[action] > values[*choice])) {
                choice = action;
            }
        }
        return m_table.maze.actions()[choice.value()];
    }

private:
    using Entry = std::pair<Remoteness, int>;

    void update(int state)
    {
        for (int action = 0; action < m_table.actionCount(); ++action) {
            const std::optional<Remoteness> offered = remotenessBy(state, action);
            if (offered && (!m_remoteness[state] || *offered < *m_remoteness[state])) {
                m_remoteness[state] = offered;
                m_queue.emplace(*offered, state);
            }
        }
    }

    /// Nothing unless the action is among the best, and is known to lead to an end.
    std::optional<Remoteness> remotenessBy(int state, int intended) const
    {
        if (m_values[state][intended] < std::ranges::max(m_values[state]) - m_margin) {
            return std::nullopt;
        }
        std::optional<Remoteness> least;
        for (int applied = 0; applied < m_table.actionCount(); ++applied) {
            std::optional<Remoteness> offered =
                m_table.mayBecome(intended, applied) ? remotenessAfter(state, applied) : std::nullopt;
            if (offered) {
                offered->slips += applied == intended ? 0 : 1;
                ++offered->turns;
                least = std::min(*offered, least.value_or(*offered));
            }
        }
        return least;
    }

    std::optional<Remoteness> remotenessAfter(int state, int applied) const
    {
        const int next = m_table.next[state][applied];
        if (next != m_table.ended()) {
            return m_remoteness[next];
        }
        return Remoteness{
            .endsInFall =
                transition(m_table.maze, (*m_table.states)[state], m_table.maze.actions()[applied]).ending ==
                Ending::Loss};
    }

    const PlanTable& m_table;
    const Table<double>& m_values;
    double m_margin;
    std::vector<std::optional<Remoteness>> m_remoteness;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

} // namespace

std::vector<std::optional<Action>> breakTies(const PlanTable& table, const Table<double>& values,
                                             double margin)
{
    assert(values.rows() == table.states->size());
    const TieBreaker breaker(table, values, margin);
    std::vector<std::optional<Action>> choices(values.rows());
    for (int state = 0; state < table.ended(); ++state) {
        choices[state] = breaker.choiceIn(state);
    }
    return choices;
}

} // namespace mazewright
