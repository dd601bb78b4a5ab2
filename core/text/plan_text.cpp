#include "core/text/plan_text.h"

#include "core/analysis/states/state_space.h"
#include "core/text/training_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

QString PlanText::whyNot(const Maze& maze, const Rulebook& rules)
{
    if (!rules.scoring) {
        return tr("a plan needs rewards, and classic has none");
    }
    if (!maze.isFixedBoard()) {
        return countStatesUpTo(Planner::MaxExploredStates, maze)
                   ? QString()
                   : tr("a plan takes up to %n state(s) of a board that changes, and this level has more",
                        nullptr, Planner::MaxExploredStates);
    }
    return maze.stateCount() <= Planner::MaxStates
               ? QString()
               : tr("a plan takes up to %n state(s), and this map has %1", nullptr, Planner::MaxStates)
                     .arg(Words::number(maze.stateCount()));
}

QString PlanText::unsettledHeadline(const Planner& plan)
{
    return plan.neverSettles() ? tr("The plan does not settle") : tr("The plan's budget ran out");
}

QString PlanText::whyUnsettled(const Planner& plan)
{
    const QString change = QString::number(plan.lastChange(), 'g', 3);
    if (plan.neverSettles()) {
        return tr("the values still change by %1 after %n sweep(s), as rewards add up for ever in a game "
                  "that need not end; choose a lower discount",
                  nullptr, plan.sweeps())
            .arg(change);
    }
    return tr("the budget of updates ran out after %n sweep(s), while the values still changed by %1; a "
              "lower discount needs fewer sweeps",
              nullptr, plan.sweeps())
        .arg(change);
}

std::vector<TableRow> PlanText::equation(const Planner& plan, const Policy& policy, State state)
{
    const std::optional<ActionValues> values = policy.valuesAt(state);
    if (!values || plan.sweeps() == 0) {
        return {};
    }
    const Action best = *policy.actionAt(state);
    std::vector<TableRow> rows;
    for (const Planner::Term& term : plan.termsOf(state, best)) {
        const QString way = term.turn.action == best
                                ? Words::direction(best)
                                : tr("+ slip %1").arg(Words::direction(term.turn.action));
        rows.push_back(
            {{way, tr("%1 × (%2 + %3 × %4)")
                       .arg(QString::number(term.probability, 'g', 3), TurnText::reward(term.turn.reward),
                            QString::number(plan.discount()), TrainingText::value(term.valueAfter))}});
    }
    rows.push_back(
        {{tr("= value"), TrainingText::value((*values)[policy.actions().numberOf(best)])}, Tone::Good});
    QStringList others;
    for (const Action action : policy.actions()) {
        if (action != best) {
            others << Words::arrow(action) + QChar::Nbsp +
                          TrainingText::value((*values)[policy.actions().numberOf(action)]);
        }
    }
    rows.push_back({{tr("The others"), others.join("  ")}, Tone::Muted});
    return rows;
}

QString PlanText::cellValue(double value)
{
    const int decimals = std::abs(value) < 10 ? 2 : std::abs(value) < 100 ? 1 : 0;
    return QString::number(value, 'f', decimals);
}

} // namespace mazewright
