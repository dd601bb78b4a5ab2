#include "app/cli/commands.h"
#include "app/cli/verdict.h"
#include "core/files/checked_map.h"
#include "core/formats/decode.h"
#include "core/generate/generator.h"
#include "core/rules/observation.h"
#include "core/text/json.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <limits>

namespace mazewright::cli {
namespace {

struct Play {
    Q_DECLARE_TR_FUNCTIONS(Play)
};

struct PlayedGame {
    Maze maze;
    Rulebook rules;
    GameState state;
    std::vector<Turn> turns;
    qint64 ignored = 0;
};

Result<DecodedText, ReadError> routeTextOf(const CommandLine& line, const QString& given)
{
    if (given != "-") {
        return DecodedText{given.toUtf8()};
    }
    if (line.maps().front().text() == "-") {
        return ReadError{.cause = Play::tr("standard input can give the map or the route, not both")};
    }
    const auto bytes = MapSource(given).readBytes();
    return bytes ? decodeValidText(*bytes) : bytes.error();
}

PlayedGame playRoute(const Maze& maze, const Rulebook& rules, Cell from, const Route& route, quint64 seed)
{
    PlayedGame game{maze, rules, newGame(maze, from, seed)};
    for (const Action action : route) {
        if (const auto turn = step(maze, rules, game.state, action)) {
            game.turns.push_back(*turn);
        } else {
            ++game.ignored;
        }
    }
    return game;
}

QJsonObject turnJson(const PlayedGame& game, const Turn& turn)
{

    QJsonObject object{{"action", toQString(nameOf(turn.intended))},
                       {"mode", toQString(nameOf(turn.mode))},
                       {"target", toJson(turn.target)},
                       {"position", toJson(turn.after.cell)},
                       {"moves", turn.moves},
                       {"status", toQString(nameOf(turn.status))},
                       {"valid_actions", validActionsJson(game.maze, turn.after)}};
    if (game.maze.isLevel()) {
        object["obstacle"] = turn.moved() ? QJsonValue() : toQString(nameOf(turn.obstacle));
        object["path"] = toJson(turn.path());
        object["cost"] = turn.costSoFar.toReal();
    }
    addState(object, game.maze, turn.after);
    if (game.rules.slip > 0) {
        object["applied"] = toQString(nameOf(turn.action));
    }
    if (game.rules.scoring) {
        object["reward"] = toReal(turn.reward);
        object["total"] = toReal(turn.total);
    }
    return object;
}

// Written as it goes: with observations, a game on a large map would not fit in a QJsonDocument.
void printJson(QTextStream& out, const PlayedGame& game, bool observe)
{
    QJsonObject summary{{"status", toQString(nameOf(game.state.status))},
                        {"position", toJson(game.state.here.cell)},
                        {"moves", game.state.moves},
                        {"ignored", game.ignored}};
    if (game.rules.scoring) {
        summary["total"] = toReal(game.state.total);
    }
    if (game.rules.slip > 0) {
        summary["seed"] = static_cast<qint64>(game.state.seed);
    }
    out << toJsonLine(summary).chopped(1) << R"(,"turns":[)";
    for (const Turn& turn : game.turns) {
        out << (&turn == game.turns.data() ? "" : ",")
            << toJsonLine(turnJson(game, turn),
                          observe ? std::optional(Observation(game.maze, turn.after)) : std::nullopt);
    }
    out << "]}\n";
}

void printObservation(QTextStream& out, const Maze& maze, State player)
{
    const Observation observation(maze, player);
    for (int index = 0; index < observation.size(); ++index) {
        out << QString(observation.spelledAt(index)).rightJustified(4);
        if ((index + 1) % maze.size().cols == 0) {
            out << '\n';
        }
    }
}

void printTable(QTextStream& out, const PlayedGame& game, bool observe)
{
    qsizetype actionWidth = 8;
    for (const Action action : game.maze.actions()) {
        actionWidth = std::max(actionWidth, Words::direction(action).size() + 2);
    }
    const auto printRow = [&](const QStringList& fields) {
        QString row = fields[0].rightJustified(4) + "  " + fields[1].leftJustified(actionWidth) +
                      fields[2].leftJustified(9) + (fields[3] + ' ').leftJustified(11);
        if (game.rules.scoring) {
            row += fields[4].rightJustified(7) + ' ' + fields[5].rightJustified(8) + "  ";
        }
        out << row << fields[6] << '\n';
    };
    printRow({Play::tr("Step"), Play::tr("Action"), Play::tr("Mode"), Play::tr("Position"),
              Play::tr("Reward"), Play::tr("Total"), Play::tr("Message")});
    for (const Turn& turn : game.turns) {
        printRow({turn.moved() ? QString::number(turn.moves) : "-", Words::direction(turn.intended),
                  toQString(nameOf(turn.mode)), Words::cell(turn.after.cell), TurnText::reward(turn.reward),
                  TurnText::reward(turn.total), TurnText::describe(turn)});
        if (observe) {
            printObservation(out, game.maze, turn.after);
        }
    }
    if (game.state.status == Status::NotOver) {
        out << Play::tr("Not over: at %1 after %n move(s).", nullptr, game.state.moves)
                   .arg(Words::cell(game.state.here.cell));
    } else {
        out << Words::sentence(TurnText::status(game.state));
    }
    if (game.maze.hasCosts()) {
        out << ' ' << Play::tr("The cost is %1.").arg(Words::cost(game.state.cost));
    }
    if (game.ignored > 0) {
        out << ' ' << Play::tr("%n later action(s) were ignored.", nullptr, game.ignored);
    }
    out << '\n';
}

} // namespace

ExitStatus play(CommandLine& line)
{
    const QCommandLineOption movesOption(
        "moves",
        Play::tr("Letters (RRDD), digits (2233) or words (right, down), or - for standard input. A step of "
                 "several letters stands in parentheses, as in RR(DR), and W waits. Required."),
        "ROUTE");
    const QCommandLineOption rulebookOption = rulesOption();
    const QCommandLineOption fromOption("from", Play::tr("Start on this cell instead of S, counting from 1."),
                                        "R,C");
    const QCommandLineOption observeOption("observe", Play::tr("Show what an agent sees after each turn."));
    const QCommandLineOption slipSeedOption(
        "seed", Play::tr("The same seed gives the same slips. Random by default."), "N",
        QString::number(QRandomGenerator::global()->bounded(RandomSeeds)));
    if (const auto finished = line.parse(CommandLine::Maps::One, {movesOption, rulebookOption, slipSeedOption,
                                                                  fromOption, observeOption})) {
        return *finished;
    }
    if (!line.isSet(movesOption)) {
        return line.usageError(Play::tr("Give a route with --moves, such as --moves RRDD."));
    }
    const auto text = routeTextOf(line, line.value(movesOption));
    if (!text) {
        return line.usageError("--moves: " + text.error().cause + '.');
    }
    const auto rules = line.rules(rulebookOption);
    const auto origin = line.cell("from");
    const auto seed = line.number(slipSeedOption, 0, std::numeric_limits<qint64>::max());
    if (!rules || !origin || !seed) {
        return line.usageError(!rules ? rules.error() : origin ? seed.error() : origin.error());
    }
    const std::optional<Cell> from = *origin;
    const CheckedMap map(line.maps().front(), line.readOptions());
    const auto route = parseRoute(text->utf8.toStdString(), map.actions());
    if (!route) {
        return line.usageError(Play::tr("--moves: %1.").arg(TurnText::describe(route.error())));
    }
    const std::optional<Maze>& maze = map.maze();
    if (!maze) {
        return printVerdict(line, map);
    }
    remarkOnNotes(line, map);
    if (from && !canStartFrom(*maze, *from)) {
        return line.usageError("--from: " + TurnText::whyNotStartFrom(*maze, *from) + '.');
    }
    const PlayedGame game =
        playRoute(*maze, rulesFor(*maze, *rules), from.value_or(maze->start()), *route, *seed);
    if (game.rules.slip > 0 && !line.isSet(slipSeedOption)) {
        line.remark(Play::tr("seed %1").arg(*seed));
    }
    if (line.wantsJson()) {
        printJson(line.console().out, game, line.isSet(observeOption));
    } else {
        printTable(line.console().out, game, line.isSet(observeOption));
    }
    return ExitStatus::Success;
}

} // namespace mazewright::cli
