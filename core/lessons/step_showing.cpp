#include "core/lessons/step_showing.h"

#include "core/agents/planner.h"
#include "core/text/plan_text.h"
#include "core/text/search_text.h"
#include "core/text/words.h"

namespace mazewright {

StepShowing StepShowing::of(const LessonStep& step, const std::optional<Maze>& maze, const Rulebook& rules)
{
    // This is enough for the longest route that a lesson's map can have, and takes a fraction of a second.
    constexpr std::int64_t MostUpdates = 100'000'000;
    StepShowing showing;
    for (const Algorithm algorithm : step.searches) {
        showing.searches.emplace_back(maze.value(), algorithm);
    }
    if (step.plan) {
        Planner planner(maze.value(), rules, *step.plan);
        planner.sweepUpTo(static_cast<int>(MostUpdates / std::ssize(planner.states())));
        showing.plan = planner.policy();
        if (!planner.isSettled()) {
            showing.planWarning = Words::sentence(PlanText::whyUnsettled(planner));
        }
    }
    return showing;
}

double StepShowing::figureOfSearch(Question question) const
{
    Q_ASSERT(question >= Question::Expanded && !searches.empty());
    const SearchRecord& search = searches.back();
    return question == Question::Expanded ? search.expandedAfter(search.lastStep())
                                          : search.takenAt(search.lastStep()).g.toReal();
}

QStringList StepShowing::bestMovesAt(const State& state) const
{
    QStringList moves{Words::direction(plan.value().actionAt(state).value_or(Action::Left))};
    const std::optional<ActionValues> values = plan->valuesAt(state);
    for (int action = 0; values && action < std::ssize(*values); ++action) {
        if ((*values)[action] >= std::ranges::max(*values) - Planner::Tolerance) {
            moves << Words::direction(plan->actions()[action]);
        }
    }
    moves.removeDuplicates();
    return moves;
}

QString StepShowing::heading(const SearchRecord& search)
{
    return tr("%1: %2 expanded, cost %3")
        .arg(SearchText::title(search.algorithm()), Words::number(search.expandedAfter(search.lastStep())),
             Words::cost(search.takenAt(search.lastStep()).g));
}

QString StepShowing::headingWithoutFigures(Algorithm algorithm)
{
    return tr("%1: ?").arg(SearchText::title(algorithm));
}

} // namespace mazewright
