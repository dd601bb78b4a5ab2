#include "core/agents/plan_table.h"

#include "core/agents/policy.h"
#include "core/base/cancellation.h"

namespace mazewright {

PlanTable::PlanTable(const Maze& plannedMaze, const Rulebook& plannedRules, const std::stop_token& stop)
    : maze(plannedMaze),
      rules(plannedRules),
      states(indexOf(maze, statesInPlay(maze, rules, stop))),
      next(states->size(), actionCount()),
      rewards(states->size(), actionCount()),
      chances(actionCount(), actionCount())
{
    for (int state = 0; state < states->size(); ++state) {
        throwIfCancelled(stop);
        const State from = (*states)[state];
        for (int action = 0; action < actionCount(); ++action) {
            const Turn turn = plannedTurn(maze, rules, from, maze.actions()[action]);
            next[state][action] = numberOf(turn.after);
            rewards[state][action] = static_cast<double>(turn.reward) / 100;
            assert((next[state][action] == ended()) == (turn.status != Status::NotOver));
        }
    }
    for (int action = 0; action < actionCount(); ++action) {
        for (const Chance& chance : chancesOf(maze, rules, maze.actions()[action])) {
            chances[action][maze.actions().numberOf(chance.applied)] += chance.probability;
        }
    }
}

Predecessors PlanTable::predecessors() const
{
    return {states->size(), actionCount(), [this](int state, int action) { return next[state][action]; }};
}

} // namespace mazewright
