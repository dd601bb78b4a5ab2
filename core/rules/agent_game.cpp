#include "core/rules/agent_game.h"

namespace mazewright {

AgentGame::AgentGame(Maze maze, const Rulebook& rules, std::uint64_t seed)
    : m_maze(std::move(maze)), m_rules(rules), m_game(newGame(m_maze, m_maze.start(), seed))
{
}

void AgentGame::reset()
{
    resume({m_maze.start()});
}

void AgentGame::resume(State origin)
{
    m_game.seed += m_game.turns > 0 ? 1 : 0;
    restartGame(m_game, origin);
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
    return turn ? outcomeOf(turn->reward, turn->action) : outcomeOf(0, action);
}

AgentGame::Outcome AgentGame::act(Action action, const TurnTable& table)
{
    if (m_game.status != Status::NotOver) {
        return outcomeOf(0, action);
    }
    const Action applied = appliedAction(m_maze, m_rules, m_game, action);
    return outcomeOf(table.play(m_maze, m_game, applied), applied);
}

AgentGame::Outcome AgentGame::outcomeOf(Hundredths reward, Action applied) const
{
    const bool isOver = m_game.status != Status::NotOver;
    const bool isTerminal =
        m_game.status == Status::Win || (isOver && endingAt(m_maze, m_game.here) == Ending::Loss);
    const bool isOutOfTurns = !m_rules.hasMinimum() && m_game.turns >= usualTurnLimit(m_maze);
    return {reward,       m_game.status, m_game.here, m_game.mode,
            m_game.total, applied,       isTerminal,  !isTerminal && (isOver || isOutOfTurns)};
}

} // namespace mazewright
