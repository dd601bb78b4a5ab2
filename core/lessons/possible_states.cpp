#include "core/lessons/possible_states.h"

#include "core/analysis/states/state_search.h"
#include "core/analysis/states/state_space.h"
#include "core/base/cancellation.h"

#include <set>

namespace mazewright {

namespace {

constexpr int MaxExploredForWalks = 1 << 18;

std::set<State> afterAction(const std::set<State>& states, const Maze& maze, const Rulebook& rules,
                            Action action)
{
    std::set<State> after;
    for (const State& state : states) {
        if (endingAt(maze, state) != Ending::None) {
            after.insert(state);
            continue;
        }
        for (const Chance chance : chancesOf(maze, rules, action)) {
            if (chance.probability > 0) {
                after.insert(moveUnder(maze, rules, state, chance.applied).after);
            }
        }
    }
    return after;
}

std::set<State> afterWalk(const std::set<State>& states, const Maze& maze, Cell goal,
                          const std::stop_token& stop)
{
    const std::optional<StateSpace> space = StateSpace::exploreUpTo(
        MaxExploredForWalks, maze, Reach::AfterFalls, stop, {states.begin(), states.end()});
    std::set<State> after;
    for (int number = 0; space && number < space->size(); ++number) {
        if (const State state = space->states()[number]; state.cell == goal) {
            after.insert(state);
        }
    }
    const auto hasArrived = [goal](const StateSearch::Entry& entry) { return entry.state.cell == goal; };
    for (const State& state : states) {
        if (endingAt(maze, state) != Ending::None) {
            after.insert(state);
        } else if (!space) {
            after.insert(StateSearch(maze, state).find(hasArrived, stop).value_or(state));
        }
    }
    return after;
}

} // namespace

std::vector<State> possibleStatesAfter(std::span<const LessonStep> steps, const Maze& maze,
                                       const Rulebook& rules, const std::stop_token& stop)
{
    Q_ASSERT(steps.front().startsGame());
    std::set<State> states{startingAt(maze, steps.front().from.value_or(maze.start()))};
    for (const LessonStep& step : steps) {
        if (step.task == LessonStep::Task::Reach) {
            states = afterWalk(states, maze, step.cell, stop);
        }
        for (const Action action : step.moves) {
            throwIfCancelled(stop);
            states = afterAction(states, maze, rules, action);
        }
    }
    return {states.begin(), states.end()};
}

} // namespace mazewright
