#include "core/rules/agent_game.h"

namespace mazewright {

AgentGame::AgentGame(Maze maze, const Rulebook& rules) : m_maze(std::move(maze)), m_rules(rules)
{
    reset();
}

void AgentGame::reset()
{
    m_game = newGame(m_maze, m_maze.start());
}

bool AgentGame::reset(Cell cell)
{
    if (!canStartFrom(m_maze, cell)) {
        return false;
    }
    resume(startingAt(m_maze, cell));
    return true;
}

AgentGame::Outcome AgentGame::act(Action action)
{
    const std::optional<Turn> turn = step(m_maze, m_rules, m_game, action);
    return {turn ? turn->reward : 0, m_game.status, m_game.here(), m_game.mode, m_game.total};
}

} // namespace mazewright
