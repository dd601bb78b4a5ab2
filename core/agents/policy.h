#pragma once

#include "core/agents/learner.h"
#include "core/rules/route.h"

namespace mazewright {

/// A learner's action values at one moment, for each state that it trains on. Copies share the numbers.
class Policy {
public:
    using Values = std::vector<std::optional<ActionValues>>;
    using Choices = std::vector<std::optional<Action>>;

    Policy() = default;
    /// Both are by the number of the state. `choices` settles ties, and may be empty.
    Policy(Size size, Values values, Choices choices = {})
        : m_size(size),
          m_values(std::make_shared<const Values>(std::move(values))),
          m_choices(std::make_shared<const Choices>(std::move(choices)))
    {
    }

    Size size() const { return m_size; }

    /// Nothing for a wall, a win, and a state that cannot be won from or that no game gets into.
    std::optional<ActionValues> valuesAt(State state) const
    {
        const std::size_t number = numberOf(state);
        return m_size.contains(state.cell) && number < m_values->size() ? (*m_values)[number] : std::nullopt;
    }
    /// The action that was chosen among the best, or else the first of them. Nothing where there are no
    /// values.
    std::optional<Action> actionAt(State state) const;
    /// Whether anything is known of the state: a value that is not zero, or a choice.
    bool knows(State state) const;
    /// The sets of things held that it has values for.
    std::vector<Held> heldSets() const;
    /// The least and the greatest of the states' best values.
    std::pair<double, double> range() const;
    /// The greedy actions from the start, until the game ends, cannot be won, or begins to repeat.
    Route routeThrough(const Maze& maze) const;

private:
    std::size_t numberOf(State state) const
    {
        return (state.held * m_size.rows + state.cell.row) * m_size.cols + state.cell.col;
    }
    /// The state must have values.
    std::optional<Action> choiceAt(State state) const;

    Size m_size;
    std::shared_ptr<const Values> m_values;
    std::shared_ptr<const Choices> m_choices;
};

/// The states that games get into, even by going on through the exit, and in which they go on.
std::vector<State> statesInPlay(const Maze& maze);

} // namespace mazewright
