#include "core/models/game_model.h"

namespace mazewright {

std::vector<Cell> GameModel::trail() const
{
    return trailOf(m_origin, m_turns);
}

void GameModel::setMaze(std::optional<Maze> maze)
{
    start(std::move(maze), m_rules);
}

void GameModel::start(std::optional<Maze> maze, const Rulebook& rules, std::optional<Cell> from)
{
    if (!maze || !m_maze || !maze->isCopyOf(*m_maze)) {
        m_searchFromExit.reset();
    }
    m_maze = std::move(maze);
    m_rules = rules;
    reset(from);
}

void GameModel::setRules(const Rulebook& rules)
{
    m_rules = rules;
    reset(m_origin);
}

void GameModel::reset(std::optional<Cell> from)
{
    m_origin = m_maze ? from.value_or(m_maze->start()) : Cell{};
    m_state = m_maze ? newGame(*m_maze, m_origin) : GameState{};
    m_turns.clear();
    m_wasHelped = false;
    emit restarted();
    emit changed();
}

void GameModel::play(const Route& actions)
{
    if (!isRunning() || actions.empty()) {
        return;
    }
    const std::size_t before = m_turns.size();
    for (const Action action : actions) {
        if (const auto turn = step(*m_maze, m_rules, m_state, action)) {
            m_turns.push_back(*turn);
        }
    }
    emit played(static_cast<int>(m_turns.size() - before));
    emit changed();
}

void GameModel::stepBack()
{
    if (canStepBack()) {
        rewindTo(m_turns.size() - 1);
    }
}

void GameModel::rewindTo(std::size_t count)
{
    m_turns.resize(count);
    m_wasHelped = true;
    restartGame(m_state, m_origin);
    for (const Turn& turn : m_turns) {
        step(*m_maze, m_rules, m_state, turn.action);
    }
    emit steppedBack();
    emit changed();
}

std::optional<Action> GameModel::shortestStep() const
{
    return isRunning() ? searchFromExit().wayBack(m_state.position) : std::nullopt;
}

std::optional<Action> GameModel::takeHint()
{
    m_wasHelped = m_wasHelped || isRunning();
    return shortestStep();
}

int GameModel::movesLeft() const
{
    return m_maze ? static_cast<int>(searchFromExit().routeTo(m_state.position).size()) : 0;
}

int GameModel::shortestMoves() const
{
    return m_maze ? static_cast<int>(searchFromExit().routeTo(m_origin).size()) : 0;
}

const Search& GameModel::searchFromExit() const
{
    if (!m_searchFromExit) {
        m_searchFromExit.emplace(m_maze->openCells(), m_maze->exit()).finish();
    }
    return *m_searchFromExit;
}

} // namespace mazewright
