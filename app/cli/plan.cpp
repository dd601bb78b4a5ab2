#include "app/cli/commands.h"
#include "app/cli/policy_rows.h"
#include "app/cli/verdict.h"
#include "core/text/plan_text.h"
#include "core/text/training_text.h"
#include "core/text/words.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QTextStream>

namespace mazewright::cli {

namespace {

struct PlanCommand {
    Q_DECLARE_TR_FUNCTIONS(PlanCommand)
};

void printPlan(const CommandLine& line, const Planner& plan)
{
    const Maze& maze = plan.maze();
    const double start = *plan.valueOf({maze.start()});
    const PolicyRows policy(plan.policy(), maze, 'O');
    QJsonArray values;
    QTextStream& out = line.console().out;
    for (int row = 0; row < maze.size().rows; ++row) {
        QJsonArray numbers;
        QString text;
        for (Cell cell{row, 0}; cell.col < maze.size().cols; ++cell.col) {
            const std::optional<double> value = plan.valueOf({cell});
            if (line.wantsJson()) {
                numbers.append(value ? QJsonValue(*value) : QJsonValue());
            } else {
                text += (' ' + (value ? TrainingText::value(*value) : policy.at(cell))).rightJustified(8);
            }
        }
        if (line.wantsJson()) {
            values.append(numbers);
        } else {
            out << text << '\n';
        }
    }
    if (line.wantsJson()) {
        line.printJson(
            {{"value", start}, {"sweeps", plan.sweeps()}, {"values", values}, {"policy", policy.toJson()}});
    } else {
        out << '\n'
            << policy.toText()
            << PlanCommand::tr("The start is worth %1, after %n sweep(s).", nullptr, plan.sweeps())
                   .arg(QString::number(start, 'f', 6))
            << '\n';
    }
}

} // namespace

ExitStatus plan(CommandLine& line)
{
    const QCommandLineOption rulebookOption = rulesOption(gridworldRules().name);
    const QCommandLineOption discountOption(
        "discount", PlanCommand::tr("What a reward one turn later is worth, from 0 to 1. By default 0.95."),
        "NUMBER", QString::number(Planner::UsualDiscount));
    if (const auto finished = line.parse(CommandLine::Maps::One, {rulebookOption, discountOption})) {
        return *finished;
    }
    const auto given = line.rules(rulebookOption);
    const auto discount = line.fraction(discountOption);
    if (!given || !discount) {
        return line.usageError(given ? discount.error() : given.error());
    }
    const auto maze = requireMaze(line, line.maps().front());
    if (!maze) {
        return maze.error();
    }
    const Rulebook rules = given->value_or(rulebookOf(maze->header()).value_or(gridworldRules()));
    if (const QString refusal = PlanText::whyNot(*maze, rules); !refusal.isEmpty()) {
        line.remark(refusal);
        return ExitStatus::Trouble;
    }
    Planner planner(*maze, rules, *discount);
    planner.sweepUpTo();
    if (!planner.isSettled()) {
        line.remark(PlanText::whyUnsettled(planner));
        return ExitStatus::No;
    }
    printPlan(line, planner);
    return ExitStatus::Success;
}

} // namespace mazewright::cli
