#pragma once

#include "core/agents/learner.h"
#include "core/rules/route.h"

namespace mazewright {

/// A learner's action values at one moment, for each state that it trains on. Copies share the numbers.
class Policy {
public:
    using Values = std::vector<std::optional<ActionValues>>;

    Policy() = default;
    /// By the number of the state.
    Policy(Size size, Values values)
        : m_size(size), m_values(std::make_shared<const Values>(std::move(values)))
    {
    }

    Size size() const { return m_size; }

    /// Nothing for a wall, a win, and a state that cannot be won from or that no game gets into.
    std::optional<ActionValues> valuesAt(State state) const
    {
        const std::size_t number = (state.held * m_size.rows + state.cell.row) * m_size.cols + state.cell.col;
        return m_size.contains(state.cell) && number < m_values->size() ? (*m_values)[number] : std::nullopt;
    }
    /// The sets of things held that it has values for.
    std::vector<Held> heldSets() const;
    /// The least and the greatest of the states' best values.
    std::pair<double, double> range() const;
    /// The greedy actions from the start, until the game ends, cannot be won, or begins to repeat.
    Route routeThrough(const Maze& maze) const;

private:
    Size m_size;
    std::shared_ptr<const Values> m_values;
};

/// The states that games get into, even by going on through the exit, and in which they go on.
std::vector<State> statesInPlay(const Maze& maze);

} // namespace mazewright
