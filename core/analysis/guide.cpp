#include "core/analysis/guide.h"

namespace mazewright {

Guide::Guide(Maze maze, const std::stop_token& stop) : m_maze(std::move(maze))
{
    if (m_maze.hasPieces()) {
        m_costs.emplace(m_maze, stop);
    } else {
        m_toExit.emplace(m_maze.openCells(), m_maze.exit(), stop);
    }
}

std::optional<Action> Guide::bestAction(State state) const
{
    if (m_costs) {
        return m_costs->firstBestAction(state, AllDirections);
    }
    const auto* const best = std::ranges::find_if(AllDirections, [&](Action action) {
        const std::optional<int> rest = costFrom(transition(m_maze, state, action).after());
        return rest && rest < costFrom(state);
    });
    return best == AllDirections.end() ? std::nullopt : std::optional(*best);
}

std::optional<int> Guide::movesFrom(State state) const
{
    return m_maze.hasCosts() && canWinFrom(state) ? static_cast<int>(m_costs->routeFrom(state).size())
                                                  : costFrom(state);
}

std::vector<Action> Guide::safeActions(State state) const
{
    std::vector<Action> actions = validActions(m_maze, state);
    std::erase_if(actions,
                  [&](Action action) { return !canWinFrom(transition(m_maze, state, action).after()); });
    return actions;
}

} // namespace mazewright
