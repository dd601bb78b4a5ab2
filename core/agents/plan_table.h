#pragma once

#include "core/agents/learner.h"

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace mazewright {

/// What each action does from each state that games get into, as planning sees it. A state is given by its
/// index in `states`, and a game that has ended is in the one after the last.
struct PlanTable {
    /// By the action that is applied.
    struct Moves {
        std::array<int, 4> next{};
        ActionValues rewards{};
    };

    PlanTable(const Maze& plannedMaze, const Rulebook& plannedRules);

    int ended() const { return static_cast<int>(states.size()); }
    /// `ended` if no game goes on in the state.
    std::size_t indexOf(State state) const;
    /// Whether the one action may turn into the other. Both are given by their numbers.
    bool mayBecome(int intended, int applied) const { return chances[intended][applied] > 0; }

    Maze maze;
    Rulebook rules;
    std::vector<State> states;
    std::vector<Moves> moves;
    /// By the intended action and then the applied one.
    std::array<ActionValues, 4> chances{};
};

/// A table's moves backwards.
class Predecessors {
public:
    explicit Predecessors(const PlanTable& table);

    /// The states from which some move leads to this one, which may be `ended`. A state may be repeated.
    std::span<const int> of(int state) const
    {
        return std::span(m_states).subspan(m_firsts[state], m_firsts[state + 1] - m_firsts[state]);
    }

private:
    /// Where each state's predecessors begin in `m_states`.
    std::vector<int> m_firsts;
    std::vector<int> m_states;
};

} // namespace mazewright
