#include "core/rules/environment.h"

namespace mazewright {

Environment::Environment(Maze maze, const Rulebook& rules) : m_maze(std::move(maze)), m_rules(rules)
{
    reset();
}

void Environment::reset()
{
    m_game = newGame(m_maze, m_maze.start());
}

bool Environment::reset(Cell cell)
{
    if (!canStartFrom(m_maze, cell)) {
        return false;
    }
    restartGame(m_game, cell);
    return true;
}

Environment::Outcome Environment::act(Action action)
{
    const std::optional<Turn> turn = step(m_maze, m_rules, m_game, action);
    return {observe(), turn ? turn->reward : 0, m_game.status, {m_game.position, m_game.mode}, m_game.total};
}

} // namespace mazewright
