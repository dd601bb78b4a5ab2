#include "core/agents/planner.h"

namespace mazewright {

std::size_t Planner::Table::indexOf(State state) const
{
    const auto found = std::ranges::lower_bound(states, maze.numberOf(state), {},
                                                [this](State each) { return maze.numberOf(each); });
    return found != states.end() && *found == state ? found - states.begin() : states.size();
}

Planner::Planner(const Maze& maze, const Rulebook& rules, double discount) : m_discount(discount)
{
    Table table{maze, rules, statesInPlay(maze)};
    std::vector<int> indices(maze.stateCount(), static_cast<int>(table.states.size()));
    for (int index = 0; const State state : table.states) {
        indices[maze.numberOf(state)] = index++;
    }
    for (const State state : table.states) {
        Moves& moves = table.moves.emplace_back();
        for (const Action action : AllDirections) {
            const Turn turn = plannedTurn(maze, rules, state, action);
            moves.next[numberOf(action)] = indices[maze.numberOf(turn.after())];
            moves.rewards[numberOf(action)] = static_cast<double>(turn.reward) / 100;
        }
    }
    for (const Action action : AllDirections) {
        for (const Chance& chance : chancesOf(rules, action)) {
            m_chances[numberOf(action)][numberOf(chance.applied)] = chance.probability;
        }
    }
    m_table = std::make_shared<const Table>(std::move(table));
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
}

inline ActionValues Planner::actionValuesOf(const Moves& moves, const std::vector<double>& values) const
{
    ActionValues applied{};
    for (std::size_t way = 0; way < applied.size(); ++way) {
        applied[way] = moves.rewards[way] + m_discount * values[moves.next[way]];
    }
    // No action turns into its opposite, and the two sides are as likely as each other.
    const double ahead = m_chances[0][0];
    const double sideways = m_chances[0][1] * (applied[1] + applied[3]);
    const double upOrDown = m_chances[0][1] * (applied[0] + applied[2]);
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
    for (std::size_t index = 0; const Moves& moves : m_table->moves) {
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
}

std::optional<double> Planner::valueOf(State state) const
{
    const std::size_t index = m_table->indexOf(state);
    return index < states().size() ? std::optional(m_values[index]) : std::nullopt;
}

Policy Planner::policy() const
{
    Policy::Values values(maze().stateCount());
    for (std::size_t index = 0; index < states().size(); ++index) {
        values[maze().numberOf(states()[index])] =
            m_sweeps > 0 ? actionValuesOf(m_table->moves[index], m_before) : ActionValues{};
    }
    return {maze().size(), std::move(values)};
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
                m_canEnd[index] =
                    m_chances[numberOf(actions[index])][way] > 0 && m_canEnd[m_table->moves[index].next[way]];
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
