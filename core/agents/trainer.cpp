#include "core/agents/trainer.h"

#include "core/analysis/floods.h"
#include "core/analysis/guide.h"
#include "core/analysis/regions.h"
#include "core/analysis/solution.h"

namespace mazewright {
namespace {

/// Judging by the plan takes many sweeps, each as dear as an update for every state.
constexpr double JudgingCostWithSlip = 20;

std::vector<State> winnableStatesOf(const Maze& maze)
{
    std::vector<State> states = statesInPlay(maze);
    std::erase_if(states, [guide = Guide(maze)](State state) { return !guide.canWinFrom(state); });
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

Trainer::Trainer(const Maze& maze, const Rulebook& rules, const AgentKind& kind, const Tuning& tuning,
                 const std::stop_token& stop)
    : m_maze(maze),
      m_kind(kind),
      m_exploration(tuning.exploration),
      m_environment(maze, rules, ~tuning.seed),
      m_random(tuning.seed),
      m_learner(kind.make(maze.stateCount(), tuning)),
      m_starts(winnableStatesOf(maze)),
      m_values(m_starts.size()),
      m_fates(m_starts.size()),
      m_leastCost(leastCostOf(maze))
{
    if (rules.slip > 0) {
        m_plan.emplace(maze, rules, tuning.discount).sweepUpTo(std::numeric_limits<int>::max(), stop);
        m_greedy.resize(m_plan->states().size());
        m_progress.cannotBeJudged = !m_plan->isSettled();
        m_kind.judgingCost = JudgingCostWithSlip;
    }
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
    m_chosen.reset();
}

Trainer::Choice Trainer::choose(State state)
{
    const bool isRandom = m_random.fraction() < m_exploration;
    return {isRandom ? AllDirections[m_random.below(AllDirections.size())]
                     : bestOf(m_learner->valuesOf(m_maze.numberOf(state))),
            isRandom};
}

Trainer::Step Trainer::advance()
{
    const auto [action, isRandom] = m_chosen ? *m_chosen : choose(m_state);
    const AgentGame::Outcome outcome = m_environment.act(action);
    // An episode that is only cut short leaves its last state no worse, so that state's value still counts.
    if (m_kind.isOnPolicy && !outcome.isTerminal) {
        m_chosen = choose(outcome.state);
    }
    const std::optional<TableUpdate> update =
        m_learner->learn(m_maze.numberOf(m_state), action, static_cast<double>(outcome.reward) / 100,
                         outcome.isTerminal ? std::nullopt : std::optional(m_maze.numberOf(outcome.state)),
                         m_chosen ? std::optional(m_chosen->action) : std::nullopt);
    const bool ends = outcome.isTerminal || outcome.isCutShort;
    const Step taken{
        m_state,        action, isRandom,        outcome.reward,
        outcome.status, update, outcome.applied, ends ? std::optional(outcome.total) : std::nullopt};
    m_state = outcome.state;
    ++m_progress.updates;
    // Rewards that were changed may keep an episode above its minimum for ever.
    m_progress.isOverBudget = m_progress.updates >= 2 * m_kind.budget;
    if (ends) {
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
        m_progress.verdict = judge();
        m_judgedShare = m_progress.solvedShare;
    }
    m_progress.isOverBudget = m_progress.updates >= m_kind.budget;
    m_curve.add(static_cast<double>(total) / 100, m_judgedShare);
    beginEpisode();
}

Trainer::Verdict Trainer::judge()
{
    const bool arrivesFromAll = measureShare() == 1;
    if (!m_plan) {
        return {arrivesFromAll, takesBestRoute()};
    }
    std::ranges::transform(m_plan->states(), m_greedy.begin(), [this](State state) {
        return bestOf(m_learner->valuesOf(m_maze.numberOf(state)));
    });
    const bool isNear = m_plan->isSettled() && m_plan->isNearlyBest(m_greedy, NearEnough);
    return {isNear, isNear};
}

/// By the values and the fates that `measureShare` has left.
bool Trainer::takesBestRoute() const
{
    int index = static_cast<int>(std::ranges::lower_bound(m_numbers, m_maze.numberOf({m_maze.start()})) -
                                 m_numbers.begin());
    if (m_fates[index] != Fate::Arrives) {
        return false;
    }
    std::int64_t cost = 0;
    while (index != Wins) {
        const Action action = bestOf(m_values[index]);
        cost += transition(m_maze, m_starts[index], action).cost;
        index = m_successors[index][numberOf(action)];
    }
    return cost == m_leastCost;
}

std::vector<ActionValues> Trainer::allValues()
{
    std::vector<ActionValues> values(m_maze.stateCount());
    for (const State state : statesInPlay(m_maze)) {
        values[m_maze.numberOf(state)] = m_learner->valuesOf(m_maze.numberOf(state));
    }
    return values;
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
