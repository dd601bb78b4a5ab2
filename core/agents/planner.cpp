#include "core/agents/planner.h"

#include "core/agents/endless_rewards.h"
#include "core/agents/plan_ties.h"

namespace mazewright {

Planner::Planner(const Maze& maze, const Rulebook& rules, double discount)
    : m_table(std::make_shared<const PlanTable>(maze, rules)),
      m_discount(discount),
      m_chanceAhead(m_table->chances[numberOf(Action::Left)][numberOf(Action::Left)]),
      m_chanceAside(m_table->chances[numberOf(Action::Left)][numberOf(Action::Up)])
{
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

inline ActionValues Planner::actionValuesOf(const PlanTable::Moves& moves,
                                            const std::vector<double>& values) const
{
    ActionValues applied{};
    for (std::size_t way = 0; way < applied.size(); ++way) {
        applied[way] = moves.rewards[way] + m_discount * values[moves.next[way]];
    }
    // No action turns into its opposite, and the two sides are as likely as each other.
    const double ahead = m_chanceAhead;
    const double sideways = m_chanceAside * (applied[1] + applied[3]);
    const double upOrDown = m_chanceAside * (applied[0] + applied[2]);
    return {ahead * applied[0] + sideways, ahead * applied[1] + upOrDown, ahead * applied[2] + sideways,
            ahead * applied[3] + upOrDown};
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
    double change = 0;
    double largest = 0;
    for (std::size_t index = 0; const PlanTable::Moves& moves : m_table->moves) {
        const auto [left, up, right, down] = actionValuesOf(moves, m_before);
        const double value = std::max(std::max(left, up), std::max(right, down));
        change = std::max(change, std::abs(value - m_before[index]));
        largest = std::max(largest, std::abs(value));
        m_values[index++] = value;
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
    while (!m_isSettled && m_sweeps < std::min(most, maxSweeps()) && !stop.stop_requested()) {
        sweep();
    }
    if (!m_isSettled && m_sweeps == maxSweeps()) {
        m_neverSettles = m_discount == 1 && hasEndlessRewards(*m_table);
    }
}

std::optional<double> Planner::valueOf(State state) const
{
    const std::size_t index = m_table->indexOf(state);
    return index < states().size() ? std::optional(m_values[index]) : std::nullopt;
}

Policy Planner::policy() const
{
    std::vector<ActionValues> worth(states().size());
    double largest = 0;
    for (std::size_t index = 0; index < states().size() && m_sweeps > 0; ++index) {
        worth[index] = actionValuesOf(m_table->moves[index], m_before);
        largest = std::max(largest, std::abs(m_values[index]));
    }
    // Either of two values may be out by the tolerance, or by rounding where they are large.
    constexpr double Rounding = 1e-13;
    const double margin = 2 * std::max(Tolerance, Rounding * largest);
    const Policy::Choices chosen =
        m_isSettled ? breakTies(*m_table, worth, margin) : Policy::Choices(states().size());

    Policy::Values values(maze().stateCount());
    Policy::Choices choices(maze().stateCount());
    for (std::size_t index = 0; index < states().size(); ++index) {
        const int number = maze().numberOf(states()[index]);
        values[number] = worth[index];
        choices[number] = chosen[index];
    }
    return {maze().size(), std::move(values), std::move(choices)};
}

std::vector<Planner::Term> Planner::termsOf(State state, Action action) const
{
    std::vector<Term> terms;
    for (const auto& [applied, probability] : chancesOf(rules(), action)) {
        if (probability > 0) {
            const Turn turn = plannedTurn(maze(), rules(), state, applied);
            terms.push_back({probability, turn, m_before[m_table->indexOf(turn.after())]});
        }
    }
    return terms;
}

// Without a discount, a game that walks in circles for nothing would keep the value that it began with.
void Planner::forgetEndlessGames(std::span<const Action> actions)
{
    m_canEnd.assign(m_canEnd.size(), false);
    m_canEnd.back() = true;
    for (bool isGrowing = true; std::exchange(isGrowing, false);) {
        for (std::size_t index = actions.size(); index-- > 0;) {
            for (std::size_t way = 0; way < AllDirections.size() && !m_canEnd[index]; ++way) {
                m_canEnd[index] = m_table->mayBecome(numberOf(actions[index]), static_cast<int>(way)) &&
                                  m_canEnd[m_table->moves[index].next[way]];
                isGrowing = isGrowing || m_canEnd[index];
            }
        }
    }
    for (std::size_t index = 0; index < actions.size(); ++index) {
        m_trial[index] = m_canEnd[index] ? m_trial[index] : std::min(m_trial[index], 0.0);
    }
}

// From the best values, those of any other actions can only fall, so a poor policy is found out early.
bool Planner::isNearlyBest(std::span<const Action> actions, double margin)
{
    const std::size_t start = m_table->indexOf({maze().start()});
    std::ranges::copy(m_values, m_trial.begin());
    if (m_discount == 1) {
        forgetEndlessGames(actions);
    }
    for (int sweeps = 0; sweeps < maxSweeps() && m_trial[start] >= m_values[start] - margin; ++sweeps) {
        double change = 0;
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const double value = actionValuesOf(m_table->moves[index], m_trial)[numberOf(actions[index])];
            change = std::max(change, std::abs(value - std::exchange(m_trial[index], value)));
        }
        if (change <= Tolerance) {
            return m_trial[start] >= m_values[start] - margin;
        }
    }
    return false;
}

} // namespace mazewright
