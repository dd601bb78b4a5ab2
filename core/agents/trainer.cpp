#include "core/agents/trainer.h"

#include "core/analysis/floods.h"
#include "core/analysis/guide.h"
#include "core/analysis/regions.h"

namespace mazewright {
namespace {

/// The states that games get into, even by going on through the exit, and that are not won but can be.
std::vector<State> winnableStatesOf(const Maze& maze)
{
    const StateGraph graph(maze);
    const StateSet reachable = reachableThroughExit(graph, reachableStates(graph));
    const Guide guide(maze);
    std::vector<State> states;
    for (int number = 0; number < maze.stateCount(); ++number) {
        if (const State state = maze.stateAt(number);
            reachable.contains(maze, state) && guide.bestAction(state)) {
            states.push_back(state);
        }
    }
    return states;
}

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
      m_learner(kind.make(maze.stateCount(), tuning)),
      m_starts(winnableStatesOf(maze)),
      m_values(m_starts.size()),
      m_fates(m_starts.size())
{
    findSuccessors();
    beginEpisode();
}

void Trainer::findSuccessors()
{
    std::vector<int> indexOf(m_maze.stateCount(), Loses);
    for (const State state : m_starts) {
        indexOf[m_maze.numberOf(state)] = static_cast<int>(m_numbers.size());
        m_numbers.push_back(m_maze.numberOf(state));
    }
    for (const State state : m_starts) {
        std::ranges::transform(AllDirections, m_successors.emplace_back().begin(), [&](Action action) {
            const Move move = transition(m_maze, state, action);
            return move.ending == Ending::Win ? Wins : indexOf[m_maze.numberOf(move.after())];
        });
    }
}

void Trainer::beginEpisode()
{
    m_state = m_starts[m_random.below(m_starts.size())];
    m_environment.resume(m_state);
}

Trainer::Step Trainer::advance()
{
    const bool isRandom = m_random.fraction() < m_exploration;
    const Action action = isRandom ? AllDirections[m_random.below(AllDirections.size())]
                                   : bestOf(m_learner->valuesOf(m_maze.numberOf(m_state)));
    const AgentGame::Outcome outcome = m_environment.act(action);
    // A total below the minimum only cuts the episode short. The state is no worse for it, so its value still
    // counts.
    const bool isEnd = outcome.status == Status::Win ||
                       (outcome.status == Status::Lose && endingAt(m_maze, outcome.state) == Ending::Fall);
    const std::optional<TableUpdate> update =
        m_learner->learn(m_maze.numberOf(m_state), action, static_cast<double>(outcome.reward) / 100,
                         isEnd ? std::nullopt : std::optional(m_maze.numberOf(outcome.state)));
    const Step taken{m_state, action, isRandom, outcome.reward, outcome.status, update};
    m_state = outcome.state;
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
        m_kind.judgingCost * static_cast<double>(m_starts.size())) {
        m_judgedAt = m_progress.updates;
        m_judgedShare = measureShare();
        m_progress.isSolved = m_judgedShare == 1;
    }
    m_progress.isOverBudget = !m_progress.isSolved && m_progress.updates >= m_kind.budget;
    m_curve.add(static_cast<double>(total) / 100, m_judgedShare);
    beginEpisode();
}

double Trainer::measureShare()
{
    m_learner->valuesOf(m_numbers, m_values);
    std::ranges::fill(m_fates, Fate::Unknown);
    const auto nextOf = [this](int index) { return m_successors[index][numberOf(bestOf(m_values[index]))]; };
    int arriving = 0;
    for (int first = 0; first < std::ssize(m_starts); ++first) {
        // The greedy actions are followed until their fate is known. Coming back to a state of this walk is a
        // failure.
        int index = first;
        int length = 0;
        for (; index >= 0 && m_fates[index] == Fate::Unknown; index = nextOf(index), ++length) {
            m_fates[index] = Fate::Fails;
        }
        if (index == Wins || (index >= 0 && m_fates[index] == Fate::Arrives)) {
            arriving += length;
            for (index = first; length-- > 0; index = nextOf(index)) {
                m_fates[index] = Fate::Arrives;
            }
        }
    }
    return m_progress.solvedShare = static_cast<double>(arriving) / static_cast<double>(m_starts.size());
}

Policy Trainer::policy()
{
    m_learner->valuesOf(m_numbers, m_values);
    Policy::Values values(m_maze.stateCount());
    for (std::size_t index = 0; index < m_starts.size(); ++index) {
        values[m_numbers[index]] = m_values[index];
    }
    return {m_maze.size(), std::move(values)};
}

} // namespace mazewright
