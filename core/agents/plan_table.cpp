#include "core/agents/plan_table.h"

#include "core/agents/policy.h"

#include <algorithm>
#include <numeric>

namespace mazewright {

PlanTable::PlanTable(const Maze& plannedMaze, const Rulebook& plannedRules)
    : maze(plannedMaze), rules(plannedRules), states(statesInPlay(maze))
{
    std::vector<int> indices(maze.stateCount(), ended());
    for (int index = 0; const State state : states) {
        indices[maze.numberOf(state)] = index++;
    }
    for (const State state : states) {
        Moves& added = moves.emplace_back();
        for (const Action action : AllDirections) {
            const Turn turn = plannedTurn(maze, rules, state, action);
            added.next[numberOf(action)] = indices[maze.numberOf(turn.after())];
            added.rewards[numberOf(action)] = static_cast<double>(turn.reward) / 100;
        }
    }
    for (const Action action : AllDirections) {
        for (const Chance& chance : chancesOf(rules, action)) {
            chances[numberOf(action)][numberOf(chance.applied)] = chance.probability;
        }
    }
}

std::size_t PlanTable::indexOf(State state) const
{
    const auto found = std::ranges::lower_bound(states, maze.numberOf(state), {},
                                                [this](State each) { return maze.numberOf(each); });
    return found != states.end() && *found == state ? found - states.begin() : states.size();
}

Predecessors::Predecessors(const PlanTable& table)
    : m_firsts(table.states.size() + 2), m_states(table.moves.size() * AllDirections.size())
{
    for (const PlanTable::Moves& moves : table.moves) {
        for (const int next : moves.next) {
            ++m_firsts[next];
        }
    }
    // Each entry now marks the end of its state's part, and comes down to the beginning as that is filled.
    std::partial_sum(m_firsts.begin(), m_firsts.end(), m_firsts.begin());
    for (int state = 0; state < table.ended(); ++state) {
        for (const int next : table.moves[state].next) {
            --m_firsts[next];
            m_states[m_firsts[next]] = state;
        }
    }
}

} // namespace mazewright
