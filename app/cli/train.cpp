#include "app/cli/commands.h"
#include "app/cli/policy_rows.h"
#include "app/cli/verdict.h"
#include "core/analysis/routes/solution.h"
#include "core/generate/generator.h"
#include "core/store/values_file.h"
#include "core/text/json.h"
#include "core/text/training_text.h"
#include "core/text/words.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>

namespace mazewright::cli {
namespace {

struct Train {
    Q_DECLARE_TR_FUNCTIONS(Train)
};

constexpr int ProgressMs = 100;

constexpr quint64 LargestCount = std::numeric_limits<qint64>::max();

struct TrainOptions {
    QCommandLineOption agent{"agent", Train::tr("qtable (the default), sarsa or dqn."), "AGENT", "qtable"};
    QCommandLineOption rules = rulesOption(treasureRules().name);
    QCommandLineOption seed{"seed", Train::tr("The same seed gives the same run. Random by default."), "N",
                            QString::number(QRandomGenerator::global()->bounded(RandomSeeds))};
    QCommandLineOption until{
        "until",
        Train::tr("When to stop. solved (the default): the agent arrives from every cell. optimal: its route "
                  "from S is a best one. episodes: after the number that --episodes gives."),
        "GOAL", "solved"};
    QCommandLineOption episodes{"episodes", Train::tr("Stop after this many, whatever the goal."), "MAX",
                                QString::number(LargestCount)};
    QCommandLineOption discount{
        "discount", Train::tr("What a reward one turn later is worth, from 0 to 1. By default 0.95."),
        "NUMBER", QString::number(Tuning().discount)};
    QCommandLineOption exploration{"exploration", Train::tr("The share of random actions, by default 0.1."),
                                   "NUMBER", QString::number(Tuning().exploration)};
    QCommandLineOption rate{"rate", Train::tr("The learning rate, by default 0.1, or 0.001 for dqn."),
                            "NUMBER"};
    QCommandLineOption values{
        "values", Train::tr("Write what was learnt to this .json file, which the window opens."), "FILE"};
};

struct Course {
    AgentKind kind;
    std::optional<Rulebook> rules;
    Tuning tuning;
    Until until = Until::Solved;
    quint64 episodes = 0;
};

/// The error is a sentence on what is wrong with the options.
Result<Course> courseOf(const CommandLine& line, const TrainOptions& options)
{
    const auto* const kind =
        std::ranges::find(AgentKinds, line.value(options.agent).toStdString(), &AgentKind::name);
    if (kind == AgentKinds.end()) {
        return Error{ErrorCode::Usage, "--agent",
                     Train::tr("“%1” is not qtable, sarsa or dqn.").arg(line.value(options.agent))};
    }
    const auto rules = line.rules(options.rules);
    if (!rules) {
        return rules.error();
    }
    if (*rules && !(*rules)->scoring) {
        return Error{ErrorCode::Usage, "--rules",
                     Train::tr("A learner needs rewards, and “%1” has none.").arg(line.value(options.rules))};
    }
    const qsizetype goal = QStringList{"solved", "optimal", "episodes"}.indexOf(line.value(options.until));
    if (goal < 0) {
        return Error{ErrorCode::Usage, "--until",
                     Train::tr("“%1” is not solved, optimal or episodes.").arg(line.value(options.until))};
    }
    if (static_cast<Until>(goal) == Until::Episodes && !line.isSet(options.episodes)) {
        return Error{
            ErrorCode::Usage, {}, Train::tr("--until episodes needs their number, such as --episodes 500.")};
    }
    const auto seed = line.number(options.seed, 0, LargestCount);
    const auto episodes = line.number(options.episodes, 1, LargestCount);
    if (!seed || !episodes) {
        return (seed ? episodes : seed).error();
    }
    const auto discount = line.fraction(options.discount);
    const auto exploration = line.fraction(options.exploration);
    const auto rate = line.isSet(options.rate) ? line.fraction(options.rate) : kind->learningRate;
    for (const auto* number : {&discount, &exploration, &rate}) {
        if (!*number) {
            return number->error();
        }
    }
    return Course{
        *kind, *rules, {*discount, *exploration, *rate, *seed}, static_cast<Until>(goal), *episodes};
}

/// `returns` may be null.
void runEpisodes(Trainer& trainer, const Course& course, std::vector<double>* returns, const Console& console)
{
    QDeadlineTimer nextReport(ProgressMs);
    while (!trainer.progress().isFinished(course.until) &&
           static_cast<quint64>(trainer.progress().episodes) < course.episodes) {
        const std::optional<Hundredths> total = trainer.advance().total;
        if (total && returns) {
            returns->push_back(toReal(*total));
        }
        if (total && console.showsProgress && nextReport.hasExpired()) {
            console.err << '\r'
                        << Train::tr("%1, %2 of the cells solved")
                               .arg(TrainingText::effort(trainer.progress()),
                                    TrainingText::share(trainer.progress().solvedShare))
                        << "\x1b[K" << Qt::flush;
            nextReport.setRemainingTime(ProgressMs);
        }
    }
    if (console.showsProgress) {
        console.err << "\r\x1b[K" << Qt::flush;
    }
}

ExitStatus report(const CommandLine& line, Trainer& trainer, const Maze& maze, const Course& course,
                  double seconds)
{
    const auto [isSolved, isOptimal] = trainer.judge();
    const Trainer::Progress progress = trainer.progress();
    const Policy policy = trainer.policy();
    const Route route = policy.routeThrough(maze);
    const Route best = bestRoute(maze);
    const bool hasMetGoal = course.until == Until::Optimal ? isOptimal : isSolved;
    if (line.wantsJson()) {
        line.printJson({{"solved", isSolved},
                        {"optimal", isOptimal},
                        {"episodes", qint64{progress.episodes}},
                        {"updates", qint64{progress.updates}},
                        {"seconds", seconds},
                        {"route", toQString(toLetters(route))},
                        {"shortest", qint64{std::ssize(best)}},
                        {"policy", PolicyRows(policy, maze, '.').toJson()},
                        {"solved_share", progress.solvedShare},
                        {"seed", static_cast<qint64>(course.tuning.seed)}});
    } else {
        const QString effort = TrainingText::effort(progress);
        const QString comparison = course.rules->slip == 0
                                       ? TrainingText::route(maze, route, best)
                                       : (isSolved ? Train::tr("S is worth within %1 of the plan.")
                                                   : Train::tr("S is worth over %1 less than in the plan."))
                                             .arg(Trainer::NearEnough);
        const QString share = TrainingText::share(progress.solvedShare);
        QString verdict;
        if (isSolved) {
            //: %1 is such as "130 episodes, 15,402 updates".
            verdict = Train::tr("Solved after %1, in %2 s.").arg(effort, QString::number(seconds));
        } else if (hasMetGoal) {
            verdict = Train::tr("Optimal after %1: it arrives from %2 of the cells.").arg(effort, share);
        } else {
            verdict = Train::tr("Not solved after %1: it arrives from %2 of the cells.").arg(effort, share);
        }
        line.console().out << PolicyRows(policy, maze, '.').toText() << verdict << ' ' << comparison << '\n';
    }
    if (progress.cannotBeJudged) {
        line.remark(TrainingText::whyNotJudged());
    } else if (progress.isOverBudget && !hasMetGoal) {
        line.remark(Train::tr("training stopped at its budget of updates; another --seed may do better"));
    }
    return hasMetGoal ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

ExitStatus train(CommandLine& line)
{
    const TrainOptions options;
    if (const auto finished =
            line.parse(CommandLine::Maps::One,
                       {options.agent, options.rules, options.seed, options.until, options.episodes,
                        options.discount, options.exploration, options.rate, options.values})) {
        return *finished;
    }
    auto course = courseOf(line, options);
    if (!course) {
        return line.usageError(course.error());
    }
    const CheckedMap map(line.maps().front(), line.readOptions());
    if (!map.maze()) {
        return printVerdict(line, map);
    }
    remarkOnNotes(line, map);
    const Maze& maze = *map.maze();
    if (const QString refusal = TrainingText::whyTooLarge(course->kind, maze); !refusal.isEmpty()) {
        line.remark(refusal);
        return ExitStatus::Trouble;
    }
    if (const QString refusal = LearntValues::whyNotFor(map.loaded()->draft);
        line.isSet(options.values) && !refusal.isEmpty()) {
        line.remark(refusal);
        return ExitStatus::Trouble;
    }
    if (!line.isSet(options.seed)) {
        line.remark(Train::tr("seed %1").arg(course->tuning.seed));
    }
    course->rules = course->rules.value_or(scoringRulesOf(maze.header()).value_or(treasureRules()));

    QElapsedTimer clock;
    clock.start();
    Trainer trainer(maze, *course->rules, course->kind, course->tuning);
    LearntValues values{map.loaded()->draft, course->rules};
    runEpisodes(trainer, *course, line.isSet(options.values) ? &values.returns : nullptr, line.console());
    const ExitStatus status =
        report(line, trainer, maze, *course, static_cast<double>(clock.elapsed()) / 1000);
    if (!line.isSet(options.values)) {
        return status;
    }
    values.q = trainer.allValues();
    return line.write(line.value(options.values), values.toJson()) ? status : ExitStatus::Trouble;
}

} // namespace mazewright::cli
