#include "core/agents/trainer.h"

#include "core/analysis/routes/guide.h"
#include "core/analysis/routes/solution.h"
#include "core/analysis/states/state_space.h"

namespace mazewright {
namespace {

/// Judging by the plan takes many sweeps, each as dear as an update for every state.
constexpr double JudgingCostWithSlip = 20;

std::shared_ptr<const StateIndex> winnableAmong(const StateIndex& states, const Maze& maze,
                                                const std::stop_token& stop)
{
    const Guide guide(maze, stop);
    std::vector<State> winnable;
    for (int number = 0; number < states.size(); ++number) {
        if (guide.canWinFrom(states[number])) {
            winnable.push_back(states[number]);
        }
    }
    return indexOf(maze, winnable);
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
        m_points[m_count] = {};
        ++m_count;
    }
    Point& last = m_points[m_count - 1];
    last = {last.reward + (reward - last.reward) / static_cast<double>(m_inLast + 1), solvedShare};
    m_inLast = (m_inLast + 1) % m_episodesPerPoint;
    ++m_episodes;
}

Trainer::Trainer(const Maze& maze, const Rulebook& rules, const AgentKind& kind, const Tuning& tuning,
                 const std::stop_token& stop)
    : m_maze(maze),
      m_kind(kind),
      m_exploration(tuning.exploration),
      m_startsAtS(tuning.startsAtS),
      m_environment(maze, rules, ~tuning.seed),
      m_random(tuning.seed),
      m_inPlay(indexOf(maze, statesInPlay(maze, rules, stop))),
      m_learner(kind.make(maze.isFixedBoard() ? maze.stateCount() : m_inPlay->size(), maze.actions().size(),
                          tuning)),
      m_starts(winnableAmong(*m_inPlay, maze, stop)),
      m_successors(m_starts->size(), maze.actions().size()),
      m_values(m_starts->size(), maze.actions().size()),
      m_fates(m_starts->size()),
      m_leastCost(leastCostOf(maze, stop))
{
    assert(rules.scoring && countStatesUpTo(kind.maxStates, maze));
    if (rules.slip > 0) {
        m_plan.emplace(maze, rules, tuning.discount, stop);
        m_plan->sweepUpTo(std::numeric_limits<int>::max(), stop);
        m_greedy.resize(m_plan->states().size());
        m_progress.cannotBeJudged = !m_plan->isSettled();
        m_kind.judgingCost = JudgingCostWithSlip;
    }
    findSuccessors();
    beginEpisode();
}

/// On a fixed board it is the published number, on which the course of a seeded run depends.
Learner::StateNumber Trainer::learnerNumberOf(State state) const
{
    return m_maze.isFixedBoard() ? m_maze.numberOf(state) : m_inPlay->find(state).value();
}

void Trainer::findSuccessors()
{
    for (int start = 0; start < m_starts->size(); ++start) {
        m_numbers.push_back(learnerNumberOf((*m_starts)[start]));
        for (int action = 0; action < m_maze.actions().size(); ++action) {
            const Move move = transition(m_maze, (*m_starts)[start], m_maze.actions()[action]);
            m_successors[start][action] =
                move.ending == Ending::Win ? Wins : m_starts->find(move.after).value_or(Loses);
        }
    }
}

void Trainer::beginEpisode()
{
    m_state = (*m_starts)[m_startsAtS ? numberOfS() : static_cast<int>(m_random.below(m_starts->size()))];
    m_environment.resume(m_state);
    m_chosen.reset();
}

Trainer::Choice Trainer::choose(State state)
{
    if (m_random.fraction() < m_exploration) {
        return {static_cast<int>(m_random.below(m_maze.actions().size())), true};
    }
    return {bestOf(m_learner->valuesOf(learnerNumberOf(state))), false};
}

Trainer::Step Trainer::advance()
{
    const Choice choice = m_chosen ? *m_chosen : choose(m_state);
    const Action action = m_maze.actions()[choice.action];
    const AgentGame::Outcome outcome = m_environment.act(action);

    // An episode that is only cut short leaves its last state no worse, so that state's value still counts.
    std::optional<Learner::StateNumber> next;
    if (!outcome.isTerminal) {
        next = learnerNumberOf(outcome.state);
        if (m_kind.isOnPolicy) {
            m_chosen = choose(outcome.state);
        }
    }
    const std::optional<TableUpdate> update =
        m_learner->learn(learnerNumberOf(m_state), choice.action, static_cast<double>(outcome.reward) / 100,
                         next, m_chosen ? std::optional(m_chosen->action) : std::nullopt);

    const bool ends = outcome.isTerminal || outcome.isCutShort;
    const Step taken{.from = m_state,
                     .action = action,
                     .wasRandom = choice.isRandom,
                     .reward = outcome.reward,
                     .status = outcome.status,
                     .update = update,
                     .applied = outcome.applied,
                     .total = ends ? std::optional(outcome.total) : std::nullopt};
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
    if (static_cast<double>(m_progress.updates - m_judgedAt) >= m_kind.judgingCost * m_starts->size()) {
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
        return {m_startsAtS ? m_fates[numberOfS()] == Fate::Arrives : arrivesFromAll, takesBestRoute()};
    }
    for (int state = 0; state < m_plan->states().size(); ++state) {
        m_greedy[state] = bestOf(m_learner->valuesOf(learnerNumberOf(m_plan->states()[state])));
    }
    const bool isNear = m_plan->isSettled() && m_plan->isNearlyBest(m_greedy, NearEnough);
    return {isNear, isNear};
}

/// By the values and the fates that `measureShare` has left.
bool Trainer::takesBestRoute() const
{
    int index = numberOfS();
    if (m_fates[index] != Fate::Arrives) {
        return false;
    }
    Cost cost;
    while (index != Wins) {
        const int action = bestOf(m_values[index]);
        cost += transition(m_maze, (*m_starts)[index], m_maze.actions()[action]).cost;
        index = m_successors[index][action];
    }
    return cost == m_leastCost;
}

Table<double> Trainer::allValues()
{
    Table<double> values(m_maze.stateCount(), m_maze.actions().size());
    for (int state = 0; state < m_inPlay->size(); ++state) {
        const int number = m_maze.numberOf((*m_inPlay)[state]);
        std::ranges::copy(m_learner->valuesOf(number), values[number].begin());
    }
    return values;
}

double Trainer::measureShare()
{
    m_learner->valuesOf(m_numbers, m_values);
    std::ranges::fill(m_fates, Fate::Unknown);
    const auto nextOf = [this](int index) { return m_successors[index][bestOf(m_values[index])]; };
    int arriving = 0;
    for (int first = 0; first < m_starts->size(); ++first) {
        // The greedy actions are followed until their fate is known. Coming back to a state of this walk is a
        // failure.
        int index = first;
        int length = 0;
        for (; index >= 0 && m_fates[index] == Fate::Unknown; index = nextOf(index), ++length) {
            m_fates[index] = Fate::Fails;
        }
        if (index == Wins || (index >= 0 && m_fates[index] == Fate::Arrives)) {
            arriving += length;
            for (index = first; length > 0; index = nextOf(index), --length) {
                m_fates[index] = Fate::Arrives;
            }
        }
    }
    m_progress.solvedShare = static_cast<double>(arriving) / m_starts->size();
    return m_progress.solvedShare;
}

Policy Trainer::policy()
{
    m_learner->valuesOf(m_numbers, m_values);
    return {m_maze, m_starts, m_values};
}

} // namespace mazewright
