#pragma once

#include "core/agents/learner.h"
#include "core/analysis/states/predecessors.h"
#include "core/analysis/states/state_index.h"

#include <memory>
#include <stop_token>

namespace mazewright {

/// What each action does from each state that games get into, as planning sees it. States and actions are
/// given by their numbers, and a game that has ended is in the state after the last.
struct PlanTable {
    PlanTable(const Maze& plannedMaze, const Rulebook& plannedRules, const std::stop_token& stop);

    int ended() const { return states->size(); }
    int actionCount() const { return maze.actions().size(); }
    /// `ended` if no game goes on in the state.
    int numberOf(State state) const { return states->find(state).value_or(ended()); }
    /// Whether the one action may turn into the other.
    bool mayBecome(int intended, int applied) const { return chances[intended][applied] > 0; }
    Predecessors predecessors() const;

    Maze maze;
    Rulebook rules;
    std::shared_ptr<const StateIndex> states;
    // These two go by the state and then by the action that is applied.
    Table<int> next;
    Table<double> rewards;
    /// By the intended action and then the applied one.
    Table<double> chances;
};

} // namespace mazewright
