#include "core/agents/policy.h"

#include "core/analysis/floods.h"

#include <set>

namespace mazewright {

std::optional<Action> Policy::choiceAt(State state) const
{
    return m_choices->empty() ? std::nullopt : (*m_choices)[numberOf(state)];
}

std::optional<Action> Policy::actionAt(State state) const
{
    const std::optional<ActionValues> values = valuesAt(state);
    if (!values) {
        return std::nullopt;
    }
    return choiceAt(state).value_or(bestOf(*values));
}

bool Policy::knows(State state) const
{
    const std::optional<ActionValues> values = valuesAt(state);
    return values && (*values != ActionValues{} || choiceAt(state));
}

std::pair<double, double> Policy::range() const
{
    std::optional<std::pair<double, double>> ends;
    for (std::size_t index = 0; m_values && index < m_values->size(); ++index) {
        if (const std::optional<ActionValues>& values = (*m_values)[index]) {
            const double best = std::ranges::max(*values);
            ends = ends ? std::pair(std::min(ends->first, best), std::max(ends->second, best))
                        : std::pair(best, best);
        }
    }
    return ends.value_or(std::pair(0.0, 0.0));
}

std::vector<Held> Policy::heldSets() const
{
    std::vector<Held> sets;
    for (std::size_t index = 0; m_values && index < m_values->size(); ++index) {
        if (const auto held = static_cast<Held>(index / m_size.cellCount());
            (*m_values)[index] && (sets.empty() || sets.back() != held)) {
            sets.push_back(held);
        }
    }
    return sets;
}

Route Policy::routeThrough(const Maze& maze) const
{
    Route route;
    std::set<State> seen;
    for (State state{maze.start()}; valuesAt(state) && seen.insert(state).second;
         state = transition(maze, state, route.back()).after()) {
        route.push_back(*actionAt(state));
    }
    return route;
}

std::vector<State> statesInPlay(const Maze& maze)
{
    const StateGraph graph(maze);
    const StateSet reachable = reachableThroughExit(graph, reachableStates(graph));
    std::vector<State> states;
    for (int number = 0; number < maze.stateCount(); ++number) {
        if (const State state = maze.stateAt(number);
            reachable.contains(maze, state) && endingAt(maze, state) == Ending::None) {
            states.push_back(state);
        }
    }
    return states;
}

} // namespace mazewright
