#include "core/agents/policy.h"

#include "core/analysis/states/state_space.h"

#include <algorithm>
#include <set>

namespace mazewright {

Policy::Policy(const Maze& maze, std::shared_ptr<const StateIndex> states, Table<double> values,
               Choices choices)
    : m_size(maze.size()),
      m_actions(maze.actions()),
      m_states(std::move(states)),
      m_values(std::make_shared<const Table<double>>(std::move(values))),
      m_choices(std::make_shared<const Choices>(std::move(choices)))
{
    assert(m_values->rows() == m_states->size() && m_values->columns() == m_actions.size());
    assert(m_choices->empty() || std::ssize(*m_choices) == m_states->size());
}

std::optional<ActionValues> Policy::valuesAt(State state) const
{
    const std::optional<int> number = m_states->find(state);
    return number ? std::optional((*m_values)[*number]) : std::nullopt;
}

std::optional<Action> Policy::choiceAt(State state) const
{
    return m_choices->empty() ? std::nullopt : (*m_choices)[m_states->find(state).value()];
}

std::optional<Action> Policy::actionAt(State state) const
{
    const std::optional<ActionValues> values = valuesAt(state);
    if (!values) {
        return std::nullopt;
    }
    return choiceAt(state).value_or(m_actions[bestOf(*values)]);
}

bool Policy::knows(State state) const
{
    const std::optional<ActionValues> values = valuesAt(state);
    return values &&
           (std::ranges::any_of(*values, [](double value) { return value != 0; }) || choiceAt(state));
}

std::pair<double, double> Policy::range() const
{
    std::pair ends(0.0, 0.0);
    for (int number = 0; number < m_states->size(); ++number) {
        const double best = std::ranges::max((*m_values)[number]);
        ends.first = number == 0 ? best : std::min(ends.first, best);
        ends.second = number == 0 ? best : std::max(ends.second, best);
    }
    return ends;
}

std::vector<State> Policy::layers() const
{
    std::set<State> found;
    for (int number = 0; number < m_states->size(); ++number) {
        found.insert((*m_states)[number].layer());
    }
    return {found.begin(), found.end()};
}

Route Policy::routeThrough(const Maze& maze) const
{
    Route route;
    std::set<State> seen;
    State state{maze.start()};
    while (valuesAt(state) && !seen.contains(state)) {
        seen.insert(state);
        route.push_back(*actionAt(state));
        state = transition(maze, state, route.back()).after;
    }
    return route;
}

std::vector<State> statesInPlay(const Maze& maze, const Rulebook& rules, const std::stop_token& stop)
{
    const StateSpace space =
        StateSpace::explore(maze, rules.pitSendsBack ? Reach::AfterFalls : Reach::ThroughWins, stop);
    std::vector<State> states;
    for (int number = 0; number < space.size(); ++number) {
        if (space.endingOf(number) == Ending::None) {
            states.push_back(space.states()[number]);
        }
    }
    std::ranges::sort(states, {}, [](State state) { return std::pair(state.layer(), state.cell); });
    return states;
}

std::shared_ptr<const StateIndex> indexOf(const Maze& maze, const std::vector<State>& states)
{
    const auto index = std::make_shared<StateIndex>(maze);
    for (const State& state : states) {
        index->add(state);
    }
    return index;
}

} // namespace mazewright
