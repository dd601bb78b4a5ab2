#pragma once

#include "core/agents/plan_table.h"
#include "core/agents/policy.h"

#include <limits>
#include <stop_token>

namespace mazewright {

/// Value iteration, a sweep at a time. A sweep reads only the values of the one before, as in the textbooks.
/// Copies share the table of moves.
class Planner {
public:
    static constexpr int MaxStates = 1 << 20;
    /// Those of a board that changes have to be explored to be counted, which the window does while it waits.
    static constexpr int MaxExploredStates = 1 << 17;
    static constexpr double Tolerance = 1e-9;
    static constexpr double UsualDiscount = 0.95;

    /// One of the things that an action may come to.
    struct Term {
        double probability = 0;
        Turn turn;
        /// What the state after it was worth before the last sweep. Zero where the game ends.
        double valueAfter = 0;
    };

    /// The maze must be within the limit, and the rules must score. All values begin as zero.
    Planner(const Maze& maze, const Rulebook& rules, double discount, const std::stop_token& stop = {});

    void restart();
    void sweep();
    /// Sweeps until the values are settled, or there have been `most` sweeps or `maxSweeps`.
    void sweepUpTo(int most = std::numeric_limits<int>::max(), const std::stop_token& stop = {});

    const Maze& maze() const { return m_table->maze; }
    const Rulebook& rules() const { return m_table->rules; }
    double discount() const { return m_discount; }
    int sweeps() const { return m_sweeps; }
    /// The budget, which keeps the work to a few seconds.
    int maxSweeps() const;
    /// The most that a value changed in the last sweep.
    double lastChange() const { return m_lastChange; }
    bool isSettled() const { return m_isSettled; }
    /// Once the budget has run out: whether the values are sure never to settle, as rewards add up for ever.
    bool neverSettles() const { return m_neverSettles; }

    /// Nothing where no game goes on.
    std::optional<double> valueOf(State state) const;
    /// What each action was found to be worth in the last sweep. Once the values are settled, a tie between
    /// actions is broken towards the exit.
    Policy policy() const;
    /// The terms of that sum, less those that cannot happen. A game must go on in the state.
    std::vector<Term> termsOf(State state, Action action) const;

    /// In the order in which `isNearlyBest` wants their actions.
    const StateIndex& states() const { return *m_table->states; }
    /// Whether taking the actions with these numbers makes the start worth no more than `margin` less than
    /// the settled plan does. It does not allocate.
    bool isNearlyBest(std::span<const int> actions, double margin);

private:
    /// The numbers of the two actions that one may slip into.
    struct Sides {
        int one = 0;
        int other = 0;
    };

    double worthOf(int state, int action, const std::vector<double>& values) const;
    double bestWorthOf(int state) const;
    /// The same but quicker, for a walker.
    double bestWalkingWorthOf(int state) const;
    bool hasSettled(double change, double largestValue) const;
    void forgetEndlessGames(std::span<const int> actions);

    std::shared_ptr<const PlanTable> m_table;
    double m_discount;
    /// The chances that an action goes ahead, and to one given side. A sweep reads them for every state.
    double m_chanceAhead;
    double m_chanceAside;
    /// By the number of the action.
    std::vector<Sides> m_sides;
    std::vector<double> m_values;
    std::vector<double> m_before;
    /// The values of the actions that `isNearlyBest` was given, and whether their games can end.
    std::vector<double> m_trial;
    std::vector<bool> m_canEnd;
    int m_sweeps = 0;
    double m_lastChange = 0;
    bool m_isSettled = false;
    bool m_neverSettles = false;
};

} // namespace mazewright
