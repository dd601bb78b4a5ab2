#include "core/models/game_model.h"

namespace mazewright {

std::vector<Cell> GameModel::trail() const
{
    return trailOf(origin(), m_turns);
}

void GameModel::setMaze(std::optional<Maze> maze)
{
    start(std::move(maze), m_rules);
}

void GameModel::start(std::optional<Maze> maze, const Rulebook& rules, std::optional<Cell> from)
{
    if (!maze || !m_maze || !maze->isCopyOf(*m_maze)) {
        m_guide.reset();
    }
    m_maze = std::move(maze);
    m_rules = rules;
    reset(from);
}

void GameModel::setRules(const Rulebook& rules)
{
    m_rules = rules;
    resume(m_origin);
}

void GameModel::reset(std::optional<Cell> from)
{
    resume(m_maze ? startingAt(*m_maze, from.value_or(m_maze->start())) : State());
}

void GameModel::resume(State from)
{
    m_origin = from;
    m_state = m_maze ? newGame(*m_maze, from.cell) : GameState{};
    m_state.held = from.held;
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

const Guide& GameModel::guide() const
{
    return m_guide ? *m_guide : m_guide.emplace(*m_maze);
}

std::optional<Action> GameModel::bestAction() const
{
    return isRunning() ? guide().bestAction(m_state.here()) : std::nullopt;
}

std::optional<Action> GameModel::takeHint()
{
    m_wasHelped = m_wasHelped || isRunning();
    return bestAction();
}

std::optional<std::size_t> GameModel::lastWinnableTurn() const
{
    if (!m_maze || !guide().canWinFrom(m_origin)) {
        return std::nullopt;
    }
    return std::ranges::partition_point(
               m_turns, [this](const Turn& turn) { return guide().canWinFrom(turn.after()); }) -
           m_turns.begin();
}

std::optional<int> GameModel::movesLeft() const
{
    if (!m_maze || !guide().canWinFrom(m_state.here())) {
        return std::nullopt;
    }
    return static_cast<int>(guide().routeFrom(m_state.here()).size());
}

std::int64_t GameModel::leastCost() const
{
    return m_maze ? guide().costFrom(m_origin) : 0;
}

} // namespace mazewright
