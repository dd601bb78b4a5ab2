#include "core/agents/trainer.h"

#include "core/analysis/reach.h"
#include "core/analysis/regions.h"

namespace mazewright {
namespace {

constexpr std::int8_t NoWay = -1;

} // namespace

void Curve::add(double reward, double solvedShare)
{
    if (m_inLast == 0 && m_count == m_points.size()) {
        m_count /= 2;
        m_episodesPerPoint *= 2;
        for (std::size_t index = 0; index < m_count; ++index) {
            m_points[index] = {(m_points[2 * index].reward + m_points[2 * index + 1].reward) / 2,
                               m_points[2 * index + 1].solvedShare};
        }
    }
    if (m_inLast == 0) {
        m_points[m_count++] = {};
    }
    Point& last = m_points[m_count - 1];
    last = {last.reward + (reward - last.reward) / static_cast<double>(m_inLast + 1), solvedShare};
    m_inLast = (m_inLast + 1) % m_episodesPerPoint;
}

Trainer::Trainer(const Maze& maze, const Rulebook& rules, const AgentKind& kind, const Tuning& tuning)
    : m_maze(maze),
      m_kind(kind),
      m_exploration(tuning.exploration),
      m_environment(maze, rules),
      m_random(tuning.seed),
      m_learner(kind.make(maze.size(), tuning)),
      m_cells(reachableFrom(maze.openCells(), maze.exit()).first(maze.size().cellCount())),
      m_ways(maze.openCells().grid().length(), NoWay)
{
    std::erase(m_cells, maze.exit());
    for (const Cell cell : m_cells) {
        m_states.push_back(m_learner->stateOf(Observation(maze, cell), cell));
    }
    m_values.resize(m_cells.size());
    m_arrived.reserve(m_cells.size() + 1);
    beginEpisode();
}

void Trainer::beginEpisode()
{
    m_position = m_cells[m_random.below(m_cells.size())];
    if (m_environment.reset(m_position)) {
        m_state = m_learner->stateOf(m_environment.observe(), m_position);
    }
}

Trainer::Step Trainer::advance()
{
    const bool isRandom = m_random.fraction() < m_exploration;
    const Action action =
        isRandom ? AllDirections[m_random.below(AllDirections.size())] : bestOf(m_learner->valuesOf(m_state));
    const AgentGame::Outcome outcome = m_environment.act(action);
    const Learner::State next = m_learner->stateOf(outcome.observation, outcome.state.position);
    // A loss only cuts the episode short. The cell is no worse for it, so its value still counts.
    const std::optional<TableUpdate> update =
        m_learner->learn(m_state, action, static_cast<double>(outcome.reward) / 100,
                         outcome.status == Status::Win ? std::nullopt : std::optional(next));
    const Step taken{m_position, action, isRandom, outcome.reward, outcome.status, update};
    m_position = outcome.state.position;
    m_state = next;
    ++m_progress.updates;
    if (outcome.status != Status::NotOver) {
        endEpisode(outcome.total);
    }
    return taken;
}

void Trainer::endEpisode(Hundredths total)
{
    ++m_progress.episodes;
    if (static_cast<double>(m_progress.updates - m_judgedAt) >=
        m_kind.judgingCost * static_cast<double>(m_cells.size())) {
        m_judgedAt = m_progress.updates;
        m_progress.isSolved = measureShare() == 1;
    }
    m_progress.isOverBudget = !m_progress.isSolved && m_progress.updates >= m_kind.budget;
    m_curve.add(static_cast<double>(total) / 100, m_progress.solvedShare);
    beginEpisode();
}

double Trainer::measureShare()
{
    const PaddedGrid& grid = m_maze.openCells().grid();
    m_learner->valuesOf(m_states, m_values);
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        m_ways[grid.indexOf(m_cells[index])] = static_cast<std::int8_t>(bestOf(m_values[index]));
    }
    // Outwards from the exit, against the arrows. Each cell has one arrow, so none is met twice.
    m_arrived.assign(1, grid.indexOf(m_maze.exit()));
    for (std::size_t index = 0; index < m_arrived.size(); ++index) {
        for (const Direction way : AllDirections) {
            if (const PaddedGrid::Index from = m_arrived[index] - grid.steps()[numberOf(way)];
                m_ways[from] == numberOf(way)) {
                m_arrived.push_back(from);
            }
        }
    }
    return m_progress.solvedShare =
               static_cast<double>(m_arrived.size() - 1) / static_cast<double>(m_cells.size());
}

Policy Trainer::policy()
{
    m_learner->valuesOf(m_states, m_values);
    Policy::Values values(m_maze.size().cellCount());
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        values[m_cells[index].row * m_maze.size().cols + m_cells[index].col] = m_values[index];
    }
    return {m_maze.size(), std::move(values)};
}

} // namespace mazewright
