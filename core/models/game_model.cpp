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

Route GameModel::routeToRepeat() const
{
    if (m_rules.scoring || m_rules.slip > 0) {
        return turns().actions();
    }
    constexpr std::size_t TurnsAtOnce = 4096;
    Route route;
    for (std::size_t first = 0; first < turns().size(); first += TurnsAtOnce) {
        for (const Turn& turn : turns().turns(first, first + TurnsAtOnce)) {
            if (turn.moved()) {
                route.push_back(turn.intended);
            }
        }
    }
    return route;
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
    emit aboutToRestart();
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

void GameModel::rewindTo(std::size_t count)
{
    m_game.rewindTo(count);

    emit rewound();
    emit changed();
}

const Guide* GameModel::guide() const
{
    if (!m_maze || m_guide || m_isGuideComing) {
        return m_guide.get();
    }
    const bool mayBeSmall =
        m_maze->stateCount() <= (Guide::knowsAllOrigins(*m_maze) ? MaxStatesAtOnce : MaxExploredAtOnce);
    if (const auto made =
            mayBeSmall ? Guide::ofAllStatesUpTo(MaxExploredAtOnce, *m_maze, {}, {m_origin}) : std::nullopt) {
        m_guide = std::make_shared<const Guide>(*made);
    } else {
        m_isGuideComing = true;
        m_guideJob->start([maze = *m_maze, origin = m_origin](const std::stop_token& stop) {
            return std::make_shared<const Guide>(maze, stop, std::vector{origin});
        });
    }
    return m_guide.get();
}

std::optional<Cost> GameModel::leastCost() const
{
    if (m_maze && m_maze->provenSolution() && m_origin == State{m_maze->start()}) {
        return m_maze->provenSolution()->cost;
    }
    return guide() ? guide()->costFrom(m_origin) : std::nullopt;
}

bool GameModel::prepareHint()
{
    if (!guide() || guide()->hasLookedAt(state().here)) {
        return guide() != nullptr;
    }
    m_guideJob->start([known = m_guide, log = turns()](const std::stop_token& stop) {
        std::vector<State> states;
        for (const Turn& turn : log.turns(0, log.size())) {
            states.push_back(turn.after);
        }
        return std::make_shared<const Guide>(known->extendedTo(states, stop));
    });
    return false;
}

std::optional<Action> GameModel::takeHint()
{
    if (!isRunning() || !guide()) {
        return std::nullopt;
    }
    // A guide that could not tell has given no help.
    if (guide()->canWinFrom(state().here) || guide()->isLost(state().here)) {
        m_help.wasShownTheWay = true;
        emit hinted();
    }
    return guide()->bestAction(state().here);
}

std::optional<std::size_t> GameModel::lastWinnableTurn() const
{
    if (!guide() || !leastCost()) {
        return std::nullopt;
    }
    const auto indices = std::views::iota(std::size_t{0}, turns().size());
    return *std::ranges::partition_point(
        indices, [this](std::size_t index) { return guide()->canWinFrom(turns()[index].after); });
}

} // namespace mazewright
