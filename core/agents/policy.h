#pragma once

#include "core/agents/learner.h"
#include "core/analysis/states/state_index.h"
#include "core/rules/names.h"

#include <memory>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

namespace mazewright {

/// What each action is worth at one moment, in each of some states. Copies share the numbers.
class Policy {
public:
    using Choices = std::vector<std::optional<Action>>;

    Policy() = default;
    /// `values` and `choices` go by the numbers of `states`. The choices settle ties, and may be empty.
    Policy(const Maze& maze, std::shared_ptr<const StateIndex> states, Table<double> values,
           Choices choices = {});

    Size size() const { return m_size; }
    const ActionList& actions() const { return m_actions; }
    /// Nothing for a wall, a win, and a state that cannot be won from or that no game gets into.
    std::optional<ActionValues> valuesAt(State state) const;
    /// The action that was chosen among the best, or else the first of them. Nothing where there are no
    /// values.
    std::optional<Action> actionAt(State state) const;
    /// Whether anything is known of the state: a value that is not zero, or a choice.
    bool knows(State state) const;
    /// The layers of the states that it has values for.
    std::vector<State> layers() const;
    /// The least and the greatest of the states' best values.
    std::pair<double, double> range() const;

    /// The greedy actions from the start, until the game ends, cannot be won, or begins to repeat.
    Route routeThrough(const Maze& maze) const;

private:
    /// The state must have values.
    std::optional<Action> choiceAt(State state) const;

    Size m_size;
    ActionList m_actions = Walking;
    std::shared_ptr<const StateIndex> m_states = std::make_shared<StateIndex>();
    std::shared_ptr<const Table<double>> m_values;
    std::shared_ptr<const Choices> m_choices;
};

/// The states that games under those rules get into, even by going on through the exit, and in which they go
/// on. They are in the order of their layers, and then of their cells.
std::vector<State> statesInPlay(const Maze& maze, const Rulebook& rules, const std::stop_token& stop = {});
/// The same states under numbers, in the same order.
std::shared_ptr<const StateIndex> indexOf(const Maze& maze, const std::vector<State>& states);

} // namespace mazewright
