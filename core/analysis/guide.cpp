#include "core/analysis/guide.h"

namespace mazewright {

Guide::Guide(Maze maze, const std::stop_token& stop) : m_maze(std::move(maze))
{
    if (m_maze.hasPieces()) {
        m_costs.emplace(m_maze, stop);
    } else {
        m_fromExit.emplace(m_maze.openCells(), m_maze.exit()).finish(stop);
    }
}

bool Guide::canWinFrom(State state) const
{
    return m_costs ? m_costs->from(state).has_value() : m_fromExit->hasReached(state.cell);
}

std::optional<Action> Guide::bestAction(State state) const
{
    return m_costs ? m_costs->firstBestAction(state, AllDirections) : m_fromExit->wayBack(state.cell);
}

Route Guide::routeFrom(State state) const
{
    Route route;
    while (const std::optional<Action> action = bestAction(state)) {
        route.push_back(*action);
        state = transition(m_maze, state, *action).after();
    }
    return route;
}

std::vector<Action> Guide::safeActions(State state) const
{
    std::vector<Action> actions = validActions(m_maze, state);
    std::erase_if(actions,
                  [&](Action action) { return !canWinFrom(transition(m_maze, state, action).after()); });
    return actions;
}

} // namespace mazewright
