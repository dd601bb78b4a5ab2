#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/generate/generator.h"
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

/// Until it is finished, or has had `episodes`.
void runEpisodes(Trainer& trainer, quint64 episodes, const Console& console)
{
    QDeadlineTimer nextReport(ProgressMs);
    while (!trainer.progress().isFinished() && static_cast<quint64>(trainer.progress().episodes) < episodes) {
        if (trainer.advance().status != Status::NotOver && console.showsProgress && nextReport.hasExpired()) {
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

/// For the states that hold nothing.
QStringList rowsOf(const Policy& policy, const Maze& maze)
{
    QStringList rows(maze.size().rows);
    for (int row = 0; row < maze.size().rows; ++row) {
        for (int col = 0; col < maze.size().cols; ++col) {
            const std::optional<ActionValues> values = policy.valuesAt({{row, col}});
            rows[row] += values                          ? toLetters({bestOf(*values)}).front()
                         : Cell{row, col} == maze.exit() ? 'E'
                         : maze.isOpen({row, col})       ? '.'
                                                         : '#';
        }
    }
    return rows;
}

ExitStatus report(const CommandLine& line, Trainer& trainer, const Maze& maze, quint64 seed, double seconds)
{
    const bool isSolved = trainer.measureShare() == 1;
    const Trainer::Progress progress = trainer.progress();
    const Policy policy = trainer.policy();
    const QString route = toQString(toLetters(policy.routeThrough(maze)));
    if (line.wantsJson()) {
        line.printJson({{"solved", isSolved},
                        {"episodes", qint64{progress.episodes}},
                        {"updates", qint64{progress.updates}},
                        {"seconds", seconds},
                        {"route", route},
                        {"policy", QJsonArray::fromStringList(rowsOf(policy, maze))},
                        {"solved_share", progress.solvedShare},
                        {"seed", static_cast<qint64>(seed)}});
    } else {
        line.console().out << rowsOf(policy, maze).join('\n') << '\n'
                           << (isSolved ? Train::tr("Solved after %1, in %2 s. From S it takes %3.")
                                              .arg(TrainingText::effort(progress), QString::number(seconds),
                                                   Words::moves(route.size()))
                                        : Train::tr("Not solved after %1: it arrives from %2 of the cells.")
                                              .arg(TrainingText::effort(progress),
                                                   TrainingText::share(progress.solvedShare)))
                           << '\n';
    }
    if (progress.isOverBudget && !isSolved) {
        line.remark(Train::tr("training stopped at its budget of updates; another --seed may do better"));
    }
    return isSolved ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

ExitStatus train(CommandLine& line)
{
    constexpr quint64 Largest = std::numeric_limits<qint64>::max();
    const QCommandLineOption agentOption("agent", Train::tr("qtable (the default) or dqn."), "AGENT",
                                         "qtable");
    const QCommandLineOption rulebookOption(
        "rules", Train::tr("treasure or notebook. The default is a level's own, or treasure."), "RULES",
        "treasure");
    const QCommandLineOption seedOption(
        "seed", Train::tr("The same seed gives the same run. Random by default."), "N",
        QString::number(QRandomGenerator::global()->bounded(RandomSeeds)));
    const QCommandLineOption episodesOption("episodes",
                                            Train::tr("Stop after this many, even if the map is not solved."),
                                            "MAX", QString::number(Largest));
    if (const auto finished =
            line.parse(CommandLine::Maps::One, {agentOption, rulebookOption, seedOption, episodesOption})) {
        return *finished;
    }
    const auto* const kind =
        std::ranges::find(AgentKinds, line.value(agentOption).toStdString(), &AgentKind::name);
    const std::optional<Rulebook> rules = findRulebook(line.value(rulebookOption).toStdString());
    const auto seed = line.number(seedOption, 0, Largest);
    const auto episodes = line.number(episodesOption, 1, Largest);
    if (kind == AgentKinds.end()) {
        return line.usageError(Train::tr("--agent: “%1” is not qtable or dqn.").arg(line.value(agentOption)));
    }
    if (!rules || !rules->scoring) {
        return line.usageError(
            Train::tr("--rules: a learner needs the rewards of treasure or notebook, not “%1”.")
                .arg(line.value(rulebookOption)));
    }
    if (!seed || !episodes) {
        return line.usageError((seed ? episodes : seed).error());
    }
    const auto maze = requireMaze(line, line.maps().front());
    if (!maze) {
        return maze.error();
    }
    if (const QString refusal = TrainingText::whyTooLarge(*kind, *maze); !refusal.isEmpty()) {
        line.remark(refusal);
        return ExitStatus::Trouble;
    }
    if (!line.isSet(seedOption)) {
        line.remark(Train::tr("seed %1").arg(*seed));
    }
    QElapsedTimer clock;
    clock.start();
    const std::optional<Rulebook> own =
        line.isSet(rulebookOption) ? std::nullopt : rulebookOf(maze->header());
    Trainer trainer(*maze, own && own->scoring ? *own : *rules, *kind,
                    {.learningRate = kind->learningRate, .seed = *seed});
    runEpisodes(trainer, *episodes, line.console());
    return report(line, trainer, *maze, *seed, static_cast<double>(clock.elapsed()) / 1000);
}

} // namespace mazewright::cli
