#include "core/models/game_model.h"

#include "core/models/latest_job.h"

#include <ranges>

namespace mazewright {

GameModel::GameModel()
    : m_guideJob(std::make_unique<LatestJob<std::shared_ptr<const Guide>>>(
          [this](std::shared_ptr<const Guide> made) {
              m_guide = std::move(made);
              emit guideReady();
          }))
{
}

GameModel::~GameModel() = default;

std::vector<Cell> GameModel::trail() const
{
    return turns().trail(turns().size() - std::min(turns().size(), MaxTrailTurns), turns().size());
}

void GameModel::setMaze(std::optional<Maze> maze)
{
    start(std::move(maze), m_rules);
}

void GameModel::start(std::optional<Maze> maze, const Rulebook& rules, std::optional<Cell> from)
{
    if (!maze || !m_maze || !maze->isCopyOf(*m_maze)) {
        dropGuide();
    }
    m_maze = std::move(maze);
    m_rules = rules;
    reset(from);
}

void GameModel::dropGuide()
{
    m_guideJob->cancel();
    m_guide.reset();
    m_isGuideComing = false;
}

void GameModel::setRules(const Rulebook& rules)
{
    m_rules = rules;
    resume(m_origin);
}

void GameModel::setFog(bool wanted)
{
    if (wanted != m_wantsFog) {
        m_wantsFog = wanted;
        resume(m_origin);
    }
}

void GameModel::reset(std::optional<Cell> from)
{
    resume(m_maze ? startingAt(*m_maze, from.value_or(m_maze->start())) : State());
}

void GameModel::resume(State from)
{
    if (m_maze && from != m_origin && !Guide::knowsAllOrigins(*m_maze)) {
        dropGuide();
    }
    m_origin = from;
    const std::optional<int> ownSight = m_maze && m_maze->header() ? m_maze->header()->sight() : std::nullopt;
    m_game =
        m_maze ? RecordedGame(*m_maze, m_rules, from, ownSight.value_or(m_wantsFog ? UsualSight : 0), m_seed)
               : RecordedGame();
    m_help = {};
    emit restarted();
    emit changed();
}

void GameModel::play(const Route& actions)
{
    if (!isRunning()) {
        return;
    }
    const std::size_t before = turns().size();
    for (const Action action : actions) {
        if (m_maze->actions().contains(action)) {
            m_game.play(action);
        }
    }
    if (turns().size() == before) {
        return;
    }
    emit played(static_cast<int>(turns().size() - before));
    emit changed();
}

void GameModel::stepBack()
{
    if (canStepBack()) {
        rewindTo(turns().size() - 1);
    }
}

void GameModel::rewindTo(std::size_t count)
{
    m_game.rewindTo(count);
    m_help.hasSteppedBack = true;
    emit steppedBack();
    emit changed();
}

const Guide* GameModel::guide() const
{
    if (m_maze && !m_guide &&
        m_maze->stateCount() <= (Guide::knowsAllOrigins(*m_maze) ? MaxStatesAtOnce : MaxExploredAtOnce)) {
        m_guide = std::make_shared<const Guide>(*m_maze, std::stop_token(), std::vector{m_origin});
    } else if (m_maze && !m_guide && !m_isGuideComing) {
        m_isGuideComing = true;
        m_guideJob->start([maze = *m_maze, origin = m_origin](const std::stop_token& stop) {
            return std::make_shared<const Guide>(maze, stop, std::vector{origin});
        });
    }
    return m_guide.get();
}

std::optional<Action> GameModel::takeHint()
{
    if (!isRunning() || !guide()) {
        return std::nullopt;
    }
    m_help.wasShownTheWay = true;
    emit hinted();
    return guide()->bestAction(state().here);
}

std::optional<std::size_t> GameModel::lastWinnableTurn() const
{
    if (!leastCost()) {
        return std::nullopt;
    }
    const auto indices = std::views::iota(std::size_t{0}, turns().size());
    return *std::ranges::partition_point(
        indices, [this](std::size_t index) { return guide()->canWinFrom(turns()[index].after); });
}

} // namespace mazewright
