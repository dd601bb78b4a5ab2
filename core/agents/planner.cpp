#include "core/agents/planner.h"

#include "core/agents/endless_rewards.h"
#include "core/agents/plan_ties.h"
#include "core/base/cancellation.h"

#include <cmath>

namespace mazewright {

Planner::Planner(const Maze& maze, const Rulebook& rules, double discount, const std::stop_token& stop)
    : m_table(std::make_shared<const PlanTable>(maze, rules, stop)),
      m_discount(discount),
      m_chanceAhead(1 - rules.slip),
      m_chanceAside(rules.slip / 2)
{
    assert(rules.scoring && maze.stateCount() <= MaxStates);
    for (const Action action : maze.actions()) {
        const auto [ahead, one, other] = chancesOf(maze, rules, action);
        assert(ahead.probability == m_chanceAhead && one.probability == m_chanceAside &&
               other.probability == m_chanceAside);
        m_sides.push_back({maze.actions().numberOf(one.applied), maze.actions().numberOf(other.applied)});
    }
    restart();
    m_trial = m_values;
    m_canEnd.resize(m_values.size());
}

void Planner::restart()
{
    m_values.assign(states().size() + 1, 0);
    m_before = m_values;
    m_sweeps = 0;
    m_lastChange = 0;
    m_isSettled = false;
    m_neverSettles = false;
}

double Planner::worthOf(int state, int action, const std::vector<double>& values) const
{
    const auto ifApplied = [&](int applied) {
        return m_table->rewards[state][applied] + m_discount * values[m_table->next[state][applied]];
    };
    return m_chanceAhead * ifApplied(action) +
           m_chanceAside * (ifApplied(m_sides[action].one) + ifApplied(m_sides[action].other));
}

double Planner::bestWorthOf(int state) const
{
    double best = std::numeric_limits<double>::lowest();
    for (int action = 0; action < m_table->actionCount(); ++action) {
        best = std::max(best, worthOf(state, action, m_before));
    }
    return best;
}

// Sweeps spend all their time here. With four actions each value is read once, and opposite actions share
// their sides.
inline double Planner::bestWalkingWorthOf(int state) const
{
    assert(maze().movement().isWalking());
    const std::span<const int> next = m_table->next[state];
    const std::span<const double> rewards = m_table->rewards[state];
    const auto ifApplied = [&](Action action) {
        const int number = Walking.numberOf(action);
        return rewards[number] + m_discount * m_before[next[number]];
    };
    const double left = ifApplied(Action::Left);
    const double up = ifApplied(Action::Up);
    const double right = ifApplied(Action::Right);
    const double down = ifApplied(Action::Down);
    const double across = m_chanceAhead * std::max(left, right) + m_chanceAside * (up + down);
    const double upOrDown = m_chanceAhead * std::max(up, down) + m_chanceAside * (left + right);
    const double best = std::max(across, upOrDown);
    assert(best == bestWorthOf(state));
    return best;
}

// What is left to change is at most change × discount ÷ (1 − discount). Without a discount there is no such
// bound, so the sweeps go on until only rounding is left.
bool Planner::hasSettled(double change, double largestValue) const
{
    constexpr double Rounding = 1e-14;
    return change <= std::max(Tolerance * (1 - m_discount), Rounding * std::max(largestValue, 1.0));
}

void Planner::sweep()
{
    std::swap(m_values, m_before);
    const int count = states().size();
    double change = 0;
    double largest = 0;
    const auto renewBy = [&](auto bestWorth) {
        for (int state = 0; state < count; ++state) {
            const double value = bestWorth(state);
            change = std::max(change, std::abs(value - m_before[state]));
            largest = std::max(largest, std::abs(value));
            m_values[state] = value;
        }
    };
    // The choice is made outside the loop, where it costs a walker nothing.
    if (maze().movement().isWalking()) {
        renewBy([this](int state) { return bestWalkingWorthOf(state); });
    } else {
        renewBy([this](int state) { return bestWorthOf(state); });
    }
    ++m_sweeps;
    m_lastChange = change;
    m_isSettled = hasSettled(change, largest);
}

int Planner::maxSweeps() const
{
    constexpr std::int64_t MaxUpdates = 1'000'000'000;
    constexpr std::int64_t MaxSweeps = 200'000;
    return static_cast<int>(std::min(MaxSweeps, MaxUpdates / std::ssize(m_values)));
}

void Planner::sweepUpTo(int most, const std::stop_token& stop)
{
    while (!m_isSettled && m_sweeps < std::min(most, maxSweeps())) {
        throwIfCancelled(stop);
        sweep();
    }
    if (!m_isSettled && m_sweeps == maxSweeps()) {
        m_neverSettles = m_discount == 1 && hasEndlessRewards(*m_table);
    }
}

std::optional<double> Planner::valueOf(State state) const
{
    const std::optional<int> number = states().find(state);
    return number ? std::optional(m_values[*number]) : std::nullopt;
}

Policy Planner::policy() const
{
    Table<double> worth(states().size(), m_table->actionCount());
    double largest = 0;
    for (int state = 0; state < states().size() && m_sweeps > 0; ++state) {
        for (int action = 0; action < m_table->actionCount(); ++action) {
            worth[state][action] = worthOf(state, action, m_before);
        }
        largest = std::max(largest, std::abs(m_values[state]));
    }
    // Either of two values may be out by the tolerance, or by rounding where they are large.
    constexpr double Rounding = 1e-13;
    const double margin = 2 * std::max(Tolerance, Rounding * largest);
    Policy::Choices choices = m_isSettled ? breakTies(*m_table, worth, margin) : Policy::Choices();
    return {maze(), m_table->states, std::move(worth), std::move(choices)};
}

std::vector<Planner::Term> Planner::termsOf(State state, Action action) const
{
    std::vector<Term> terms;
    for (const auto& [applied, probability] : chancesOf(maze(), rules(), action)) {
        if (probability > 0) {
            const Turn turn = plannedTurn(maze(), rules(), state, applied);
            terms.push_back({probability, turn, m_before[m_table->numberOf(turn.after)]});
        }
    }
    return terms;
}

// Without a discount, a game that walks in circles for nothing would keep the value that it began with.
void Planner::forgetEndlessGames(std::span<const int> actions)
{
    m_canEnd.assign(m_canEnd.size(), false);
    m_canEnd.back() = true;
    bool isGrowing = true;
    while (isGrowing) {
        isGrowing = false;
        for (int state = states().size() - 1; state >= 0; --state) {
            for (int applied = 0; applied < m_table->actionCount() && !m_canEnd[state]; ++applied) {
                if (m_table->mayBecome(actions[state], applied) && m_canEnd[m_table->next[state][applied]]) {
                    m_canEnd[state] = true;
                    isGrowing = true;
                }
            }
        }
    }
    for (std::size_t index = 0; index < actions.size(); ++index) {
        m_trial[index] = m_canEnd[index] ? m_trial[index] : std::min(m_trial[index], 0.0);
    }
}

// From the best values, those of any other actions can only fall, so a poor policy is found out early.
bool Planner::isNearlyBest(std::span<const int> actions, double margin)
{
    assert(std::ssize(actions) == states().size());
    const int start = m_table->numberOf({maze().start()});
    std::ranges::copy(m_values, m_trial.begin());
    if (m_discount == 1) {
        forgetEndlessGames(actions);
    }
    for (int sweeps = 0; sweeps < maxSweeps() && m_trial[start] >= m_values[start] - margin; ++sweeps) {
        double change = 0;
        for (int state = 0; state < states().size(); ++state) {
            const double value = worthOf(state, actions[state], m_trial);
            change = std::max(change, std::abs(value - m_trial[state]));
            m_trial[state] = value;
        }
        if (change <= Tolerance) {
            return m_trial[start] >= m_values[start] - margin;
        }
    }
    return false;
}

} // namespace mazewright
