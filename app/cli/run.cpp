#include "app/cli/commands.h"
#include "app/cli/run_report.h"
#include "app/cli/verdict.h"
#include "core/analysis/solution.h"
#include "core/generate/generator.h"
#include "core/platform/file_names.h"
#include "core/runner/program_run.h"
#include "core/text/words.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QRandomGenerator>
#include <Qt>

#include <filesystem>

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
        "each", Run::tr("Run the command for each file in the folder, with {} standing for it."), "FOLDER"};
    QCommandLineOption csv{"csv", Run::tr("Print a table with a row for each result.")};
    QCommandLineOption timeout{
        "move-timeout", Run::tr("The time for each reply: 5 by default, and ten times that for the first."),
        "SECONDS", QString::number(Referee::Terms().moveSeconds)};
    QCommandLineOption turns{
        "max-turns", Run::tr("By default ten for each cell, and as many again for each key letter and gem."),
        "N", "1"};
    QCommandLineOption observe{"observe", Run::tr("Send the observation too.")};
};

struct Contestant {
    Launch launch;
    /// The file of --each.
    QString file;
};

/// All but the rules, which may be a level's own. The error is a sentence.
Result<Referee::Terms, QString> termsFrom(const CommandLine& line, const RunOptions& options)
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
        return Run::tr("--move-timeout: “%1” is not a number of seconds above 0 and up to a day.")
            .arg(line.value(options.timeout));
    }
    return Referee::Terms{
        .moveSeconds = seconds,
        .maxTurns = line.isSet(options.turns) ? std::optional<std::int64_t>(*turns) : std::nullopt,
        .observes = line.isSet(options.observe),
        .seed = *seed,
        .episodes = line.isSet(options.episodes) ? std::optional<std::int64_t>(*episodes) : std::nullopt};
}

/// QProcess cannot pass on a name that is not UTF-8, so such a file is reached through a link.
QString passablePath(const QString& path, const FoxFolder& fox)
{
    if (Words::fileName(path) == path || fox.path().isEmpty()) {
        return path;
    }
    const QString link = fox.path() + '/' + Words::fileName(path.section('/', -1));
    std::error_code error;
    std::filesystem::create_symlink(std::filesystem::absolute(platform::encodedName(path), error),
                                    link.toStdString(), error);
    return error ? path : link;
}

/// The error is a sentence.
Result<std::vector<Contestant>, QString> contestantsIn(const QString& folder, const Launch& pattern)
{
    if (pattern.command.filter("{}").isEmpty()) {
        return Run::tr("With --each, put {} where the file belongs in the command, such as -- python3 {}.");
    }
    const auto entries = platform::entriesOf(folder);
    if (!entries) {
        return Run::tr("--each: “%1” is not a folder that can be read.").arg(Words::fileName(folder));
    }
    std::vector<Contestant> all;
    for (const platform::FolderEntry& entry : *entries) {
        if (entry.isFile && !entry.name.startsWith('.')) {
            const QString path = folder + (folder.endsWith('/') ? "" : "/") + entry.name;
            all.push_back({pattern, Words::fileName(path)});
            all.back().launch.command.replaceInStrings("{}", passablePath(path, *pattern.fox));
        }
    }
    if (all.empty()) {
        return Run::tr("--each: there is no file in “%1”.").arg(Words::fileName(folder));
    }
    return all;
}

/// Python looks beside a script first.
void remarkOnHiddenFox(const CommandLine& line, const QStringList& command)
{
    for (const QString& word : command) {
        if (const QString twin = QFileInfo(word).dir().filePath("fox.py");
            word.endsWith(".py") && QFileInfo::exists(twin)) {
            line.remark(Run::tr("note: “from fox import *” finds %1 in place of the fox module; give that "
                                "file another name")
                            .arg(twin));
            return;
        }
    }
}

ExitStatus playGames(const CommandLine& line, RunReport& report, const RunReport::Entry& entry,
                     const Launch& launch, const Maze& maze, const Referee::Terms& terms)
{
    QEventLoop loop;
    ProgramRun run(launch, maze, terms, ProgramRun::Errors::PassThrough);
    const auto hasReader = [&] { return line.console().out.status() == QTextStream::Ok; };
    QObject::connect(&run, &ProgramRun::finished, &loop, &QEventLoop::quit);
    QObject::connect(&run, &ProgramRun::nextGameDue, &loop, [&] {
        report.print(entry, run.referee());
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
    report.print(entry, run.referee());
    if (run.referee().outcome() == Referee::Outcome::Exited && run.referee().route().empty()) {
        remarkOnHiddenFox(line, launch.command);
    }
    return run.referee().outcome() == Referee::Outcome::Win ? ExitStatus::Success : ExitStatus::No;
}

ExitStatus runOnEachMap(const CommandLine& line, const RunOptions& options,
                        const std::vector<Contestant>& contestants, const std::optional<Rulebook>& rules,
                        Referee::Terms terms)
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
        if (terms.rules.slip > 0 && !std::exchange(isSeedKnown, true)) {
            line.remark(Run::tr("seed %1").arg(terms.seed));
        }
        const auto shortest = static_cast<qint64>(bestRoute(*map.maze()).size());
        ExitStatus worst = ExitStatus::Success;
        for (const auto& [launch, file] : contestants) {
            const ExitStatus own =
                playGames(line, report, {map.file(), file, shortest}, launch, *map.maze(), terms);
            worst = std::max(worst, own);
            // One file that cannot be executed says nothing of the next.
            const bool isShared = launch.command.front() == contestants.back().launch.command.front() &&
                                  launch.command.front() == contestants.front().launch.command.front();
            canGoOn = own != ExitStatus::Trouble || !isShared;
            if (!canGoOn) {
                break;
            }
        }
        return worst;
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
    if (const auto finished = line.parse(CommandLine::Maps::ManyAndProgram,
                                         {options.rules, options.seed, options.episodes, options.each,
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
    if (program.isEmpty()) {
        return line.usageError(Run::tr("Name the program after --, such as -- python3 solver.py."));
    }
    const Launch launch{program};
    const auto contestants = line.isSet(options.each) ? contestantsIn(line.value(options.each), launch)
                                                      : std::vector{Contestant{launch}};
    if (!contestants) {
        return line.usageError(contestants.error());
    }
    ChildProcess::endWithThisProcess();
    return runOnEachMap(line, options, *contestants, *rules, *terms);
}

} // namespace mazewright::cli
