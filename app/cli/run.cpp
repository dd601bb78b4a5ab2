#include "app/cli/commands.h"
#include "app/cli/run_report.h"
#include "app/cli/verdict.h"
#include "core/analysis/routes/solution.h"
#include "core/generate/generator.h"
#include "core/runner/program_run.h"
#include "core/runner/sandbox.h"
#include "core/runner/submissions.h"
#include "core/text/words.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QRandomGenerator>
#include <Qt>

#include <algorithm>
#include <optional>

namespace mazewright::cli {
namespace {

struct Run {
    Q_DECLARE_TR_FUNCTIONS(Run)
};

struct RunOptions {
    QCommandLineOption rules = rulesOption();
    QCommandLineOption seed{"seed", Run::tr("The same seed gives the same slips. Random by default."), "N",
                            QString::number(QRandomGenerator::global()->bounded(RandomSeeds))};
    QCommandLineOption episodes{
        "episodes", Run::tr("Let one process play so many games of each map. The last one counts."), "N",
        "1"};
    QCommandLineOption each{
        "each",
        Run::tr(
            "Run the command for each file in the folder, with {} standing for the file. Bubblewrap confines "
            "each program to a temporary folder, with no network and no sight of the other files."),
        "FOLDER"};
    QCommandLineOption unconfined{
        "unconfined", Run::tr("With --each, do without bubblewrap. Every program then has all your rights.")};
    QCommandLineOption csv{"csv", Run::tr("Print a table with a row for each result.")};
    QCommandLineOption timeout{"move-timeout",
                               Run::tr("The seconds that a program has for each reply, and for ending after "
                                       "the game. By default 5, and ten times as long for the first reply."),
                               "SECONDS", QString::number(Referee::Terms().moveSeconds)};
    QCommandLineOption turns{"max-turns",
                             Run::tr("The most turns in a game. By default ten for each cell, and as many "
                                     "again for each key letter, gem and crate."),
                             "N", "1"};
    QCommandLineOption observe{"observe", Run::tr("Send the observation too.")};
};

/// Who plays: one command, or the same command for each submission.
struct Contestants {
    Launch launch;
    std::optional<Submissions> submissions;
};

/// All but the rules, which may be a level's own. The error is a sentence.
Result<Referee::Terms> termsFrom(const CommandLine& line, const RunOptions& options)
{
    constexpr double MaxSeconds = 86'400;
    constexpr int Most = std::numeric_limits<int>::max();
    const auto turns = line.number(options.turns, 1, Most);
    const auto episodes = line.number(options.episodes, 1, Most);
    if (!turns || !episodes) {
        return (turns ? episodes : turns).error();
    }
    const auto seed = line.number(options.seed, 0, std::numeric_limits<qint64>::max() - (*episodes - 1));
    if (!seed) {
        return seed.error();
    }
    const double seconds = line.value(options.timeout).toDouble();
    if (!(seconds > 0 && seconds <= MaxSeconds)) {
        return Error{ErrorCode::Usage, "--move-timeout",
                     Run::tr("“%1” is not a number of seconds above 0 and up to a day.")
                         .arg(line.value(options.timeout))};
    }
    return Referee::Terms{
        .moveSeconds = seconds,
        .maxTurns = line.isSet(options.turns) ? std::optional<std::int64_t>(*turns) : std::nullopt,
        .observes = line.isSet(options.observe),
        .seed = *seed,
        .episodes = line.isSet(options.episodes) ? std::optional<std::int64_t>(*episodes) : std::nullopt,
        .secondsToEnd = std::max(seconds, Referee::Terms().secondsToEnd)};
}

/// The error is a sentence.
Result<Contestants> contestantsOf(const CommandLine& line, const RunOptions& options,
                                  const QStringList& command)
{
    if (command.isEmpty()) {
        return Error{
            ErrorCode::Usage, {}, Run::tr("Name the program after --, such as -- python3 solver.py.")};
    }
    if (!line.isSet(options.each)) {
        if (line.isSet(options.unconfined)) {
            return Error{ErrorCode::Usage,
                         {},
                         Run::tr("--unconfined goes with --each. A single program is never confined.")};
        }
        return Contestants{Launch{command}, std::nullopt};
    }
    if (command.filter("{}").isEmpty()) {
        return Error{
            ErrorCode::Usage,
            {},
            Run::tr("With --each, put {} where the file belongs in the command, such as -- python3 {}.")};
    }
    const auto confinement =
        line.isSet(options.unconfined) ? Submissions::Confinement::None : Submissions::Confinement::Sandbox;
    const auto submissions = Submissions::inFolder(line.value(options.each), confinement);
    if (!submissions) {
        return submissions.error().within("--each");
    }
    return Contestants{Launch{command}, *submissions};
}

/// Python looks beside a script first. A submission has only itself beside it.
void remarkOnHiddenFox(const CommandLine& line, const QStringList& command, const QString& submission)
{
    QStringList twins;
    for (const QString& word : submission.isEmpty() ? command : QStringList()) {
        if (const QString twin = QFileInfo(word).dir().filePath("fox.py");
            word.endsWith(".py") && QFileInfo::exists(twin)) {
            twins << twin;
        }
    }
    if (submission.endsWith("/fox.py")) {
        twins << submission;
    }
    if (!twins.isEmpty()) {
        line.remark(Run::tr("note: “from fox import *” finds %1 in place of the fox module; give that "
                            "file another name")
                        .arg(twins.front()));
    }
}

ExitStatus playGames(const CommandLine& line, RunReport& report, const RunReport::Entry& entry,
                     const Launch& launch, const Maze& maze, const Referee::Terms& terms)
{
    QEventLoop loop;
    ProgramRun run(launch, maze, terms,
                   entry.program.isEmpty() ? ProgramRun::Errors::PassThrough : ProgramRun::Errors::Relay);
    // A student's text must not act on the teacher's terminal.
    QObject::connect(&run, &ProgramRun::errorText, &loop, [&](const QString& text) {
        line.console().err << Words::printable(text, u"\n\t") << Qt::flush;
    });
    const auto hasReader = [&] { return line.console().out.status() == QTextStream::Ok; };
    QObject::connect(&run, &ProgramRun::finished, &loop, &QEventLoop::quit);
    QObject::connect(&run, &ProgramRun::nextGameDue, &loop, [&] {
        report.print(entry, run);
        if (!hasReader()) {
            run.finish();
        }
    });
    loop.exec();
    if (!run.failure().isEmpty()) {
        line.remark(run.failure());
    }
    if (!run.failure().isEmpty() || !hasReader()) {
        return ExitStatus::Trouble;
    }
    report.print(entry, run);
    if (run.referee().outcome() == Referee::Outcome::Exited && run.referee().route().empty()) {
        remarkOnHiddenFox(line, launch.command, entry.program);
    }
    return run.referee().outcome() == Referee::Outcome::Win ? ExitStatus::Success : ExitStatus::No;
}

struct MapResult {
    ExitStatus status = ExitStatus::Success;
    /// False if the same trouble would come again on every other map.
    bool canGoOn = true;
};

MapResult playMap(const CommandLine& line, RunReport& report, const CheckedMap& map,
                  const Contestants& contestants, const Referee::Terms& terms)
{
    const Maze& maze = *map.maze();
    const auto shortest = static_cast<qint64>(bestRoute(maze).size());
    if (!contestants.submissions) {
        const ExitStatus status =
            playGames(line, report, {map.file(), {}, shortest}, contestants.launch, maze, terms);
        return {status, status != ExitStatus::Trouble};
    }
    ExitStatus worst = ExitStatus::Success;
    for (const QString& path : contestants.submissions->paths()) {
        const auto launch = contestants.submissions->launchOf(path, contestants.launch);
        if (!launch) {
            line.remark(launch.error().text());
            if (launch.error().code == ErrorCode::Unavailable) {
                return {ExitStatus::Trouble, false};
            }
            worst = ExitStatus::Trouble;
            continue;
        }
        const RunReport::Entry entry{map.file(), Words::fileName(path), shortest};
        worst = std::max(worst, playGames(line, report, entry, *launch, maze, terms));
        if (line.console().out.status() != QTextStream::Ok) {
            return {ExitStatus::Trouble, false};
        }
    }
    return {worst};
}

ExitStatus runOnEachMap(const CommandLine& line, const RunOptions& options, const Contestants& contestants,
                        const std::optional<Rulebook>& rules, Referee::Terms terms)
{
    RunReport report(line, line.isSet(options.csv), terms.episodes.has_value());
    bool isSeedKnown = line.isSet(options.seed);
    bool canGoOn = true;
    QString summary;
    const ExitStatus status = forEachMap(line, summary, [&](const CheckedMap& map) {
        if (canGoOn && !map.maze() && report.wantsCsv()) {
            printVerdictText(line.console().err, false, map);
            return statusOf(map);
        }
        if (!canGoOn || !map.maze()) {
            return canGoOn ? printVerdict(line, map) : ExitStatus::Trouble;
        }
        remarkOnNotes(line, map);
        terms.rules = rulesFor(*map.maze(), rules);
        if (terms.rules.slip > 0 && !isSeedKnown) {
            isSeedKnown = true;
            line.remark(Run::tr("seed %1").arg(terms.seed));
        }
        const MapResult result = playMap(line, report, map, contestants, terms);
        canGoOn = result.canGoOn;
        return result.status;
    });
    if (canGoOn) {
        report.sumUp(summary, terms.episodes || line.isSet(options.each));
    }
    return status;
}

} // namespace

ExitStatus runProgram(CommandLine& line)
{
    const RunOptions options;
    const QStringList program = line.takeProgram();
    if (const auto finished =
            line.parse(CommandLine::Maps::ManyAndProgram,
                       {options.rules, options.seed, options.episodes, options.each, options.unconfined,
                        options.csv, options.timeout, options.turns, options.observe})) {
        return *finished;
    }
    const auto rules = line.rules(options.rules);
    const auto terms = termsFrom(line, options);
    if (!rules || !terms) {
        return line.usageError(rules ? terms.error() : rules.error());
    }
    if (line.isSet(options.csv) && line.wantsJson()) {
        return line.usageError(Run::tr("Give --csv or --json, not both."));
    }
    const auto contestants = contestantsOf(line, options, program);
    if (!contestants) {
        return line.usageError(contestants.error());
    }
    if (line.isSet(options.each) && !line.isSet(options.unconfined)) {
        if (const QString obstacle = Sandbox::whyUnavailable(); !obstacle.isEmpty()) {
            line.remark(Run::tr("--each cannot confine the programs: %1. If you trust them with all "
                                "your files, add --unconfined.")
                            .arg(obstacle));
            return ExitStatus::Trouble;
        }
    }
    ChildProcess::endWithThisProcess();
    return runOnEachMap(line, options, *contestants, *rules, *terms);
}

} // namespace mazewright::cli
