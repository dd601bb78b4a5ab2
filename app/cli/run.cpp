#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/analysis/solution.h"
#include "core/runner/program_run.h"
#include "core/text/words.h"

#include <QEventLoop>
#include <QJsonObject>
#include <Qt>

namespace mazewright::cli {
namespace {

struct Run {
    Q_DECLARE_TR_FUNCTIONS(Run)
};

void printRow(QTextStream& out, const QStringList& fields)
{
    out << fields[0].leftJustified(11) << fields[1].rightJustified(7) << fields[2].rightJustified(8)
        << fields[3].rightJustified(10) << "  " << fields[4] << Qt::endl;
}

void printResult(const CommandLine& line, const CheckedMap& map, const Referee& referee)
{
    const auto turns = static_cast<qint64>(referee.route().size());
    const auto shortest = static_cast<qint64>(bestRoute(*map.maze()).size());
    if (!line.wantsJson()) {
        const QString remark = referee.message().isEmpty() ? QString() : ": " + referee.message();
        printRow(line.console().out,
                 {referee.outcomeName(), QString::number(referee.state().moves), QString::number(turns),
                  QString::number(shortest), Words::printable(map.file()) + remark});
        return;
    }
    QJsonObject result{{"file", map.file()},
                       {"outcome", referee.outcomeName()},
                       {"moves", referee.state().moves},
                       {"turns", turns},
                       {"shortest", shortest},
                       {"route", toQString(toLetters(referee.route()))}};
    if (!referee.message().isEmpty()) {
        result["message"] = referee.message();
    }
    line.printJson(result);
}

ExitStatus runOnEachMap(const CommandLine& line, const QStringList& program,
                        const std::optional<Rulebook>& rules, Referee::Terms terms)
{
    if (!line.wantsJson()) {
        printRow(line.console().out, {Run::tr("Outcome"), Run::tr("Moves"), Run::tr("Turns"),
                                      Run::tr("Shortest"), Run::tr("Map")});
    }
    bool canStart = true;
    int wins = 0;
    QString summary;
    const ExitStatus status = forEachMap(line, summary, [&](const CheckedMap& map) {
        if (!canStart || !map.maze()) {
            return canStart ? printVerdict(line, map) : ExitStatus::Trouble;
        }
        remarkOnNotes(line, map);
        terms.rules = rulesFor(*map.maze(), rules);
        QEventLoop loop;
        const ProgramRun run(program, *map.maze(), terms, ProgramRun::Errors::PassThrough);
        QObject::connect(&run, &ProgramRun::finished, &loop, &QEventLoop::quit);
        loop.exec();
        canStart = run.failure().isEmpty();
        if (!canStart) {
            line.remark(run.failure());
            return ExitStatus::Trouble;
        }
        printResult(line, map, run.referee());
        wins += run.referee().outcome() == Referee::Outcome::Win ? 1 : 0;
        return run.referee().outcome() == Referee::Outcome::Win ? ExitStatus::Success : ExitStatus::No;
    });
    if (canStart && !summary.isEmpty()) {
        (line.wantsJson() ? line.console().err : line.console().out)
            << Run::tr("Won %1 of %2").arg(QString::number(wins), summary) << Qt::endl;
    }
    return status;
}

} // namespace

ExitStatus runProgram(CommandLine& line)
{
    constexpr double MaxSeconds = 86'400;
    const QCommandLineOption rulebookOption = rulesOption();
    const QCommandLineOption timeoutOption(
        "move-timeout", Run::tr("The time for each reply: 5 by default, and ten times that for the first."),
        "SECONDS", QString::number(Referee::Terms().moveSeconds));
    const QCommandLineOption turnsOption(
        "max-turns", Run::tr("By default ten for each cell, and as many again for each key letter and gem."),
        "N", "1");
    const QCommandLineOption observeOption("observe", Run::tr("Send the observation too."));
    const QStringList program = line.takeProgram();
    if (const auto finished = line.parse(CommandLine::Maps::ManyAndProgram,
                                         {rulebookOption, timeoutOption, turnsOption, observeOption})) {
        return *finished;
    }
    const auto rules = line.rules(rulebookOption);
    const auto turns = line.number(turnsOption, 1, std::numeric_limits<int>::max());
    const double seconds = line.value(timeoutOption).toDouble();
    if (!rules || !turns) {
        return line.usageError(rules ? turns.error() : rules.error());
    }
    if (!(seconds > 0 && seconds <= MaxSeconds)) {
        return line.usageError(
            Run::tr("--move-timeout: “%1” is not a number of seconds above 0 and up to a day.")
                .arg(line.value(timeoutOption)));
    }
    if (program.isEmpty()) {
        return line.usageError(Run::tr("Name the program after --, such as -- python3 solver.py."));
    }
    ChildProcess::endWithThisProcess();
    return runOnEachMap(line, program, *rules,
                        {classicRules(), seconds,
                         line.isSet(turnsOption) ? std::optional<std::int64_t>(*turns) : std::nullopt,
                         line.isSet(observeOption)});
}

} // namespace mazewright::cli
