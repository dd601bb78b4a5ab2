#include "core/agents/plan_table.h"

#include "core/agents/policy.h"
#include "core/base/cancellation.h"

namespace mazewright {

PlanTable::PlanTable(const Maze& plannedMaze, const Rulebook& plannedRules, const std::stop_token& stop)
    : maze(plannedMaze),
      rules(plannedRules),
      states(indexOf(maze, statesInPlay(maze, rules, stop))),
      next(actionCount(), states->size()),
      rewards(actionCount(), states->size()),
      chances(actionCount(), actionCount())
{
    for (int action = 0; action < actionCount(); ++action) {
        throwIfCancelled(stop);
        for (int state = 0; state < states->size(); ++state) {
            const Turn turn = plannedTurn(maze, rules, (*states)[state], maze.actions()[action]);
            next[action][state] = numberOf(turn.after);
            rewards[action][state] = static_cast<double>(turn.reward) / 100;
            assert((next[action][state] == ended()) == (turn.status != Status::NotOver));
        }
        for (const Chance& chance : chancesOf(maze, rules, maze.actions()[action])) {
            chances[action][maze.actions().numberOf(chance.applied)] += chance.probability;
        }
    }
}

Predecessors PlanTable::predecessors() const
{
    return {states->size(), actionCount(), [this](int state, int action) { return next[action][state]; }};
}

} // namespace mazewright
