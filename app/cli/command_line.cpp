#include "app/cli/command_line.h"

#include "app/cli/backup.h"
#include "core/files/map_set.h"
#include "core/lessons/lesson.h"
#include "core/platform/file_names.h"
#include "core/text/json.h"
#include "core/text/movement_text.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

#include <QFile>
#include <QJsonObject>

namespace mazewright::cli {

QCommandLineOption rulesOption(std::string_view fallback)
{
    const QString choices =
        CommandLine::tr("One of %1. Changes may follow, as in gridworld,slip=0.1,move=-0.2. Their keys are "
                        "slip, move, revisit, invalid, exit and pit.")
            .arg(ScoreText::rulebookNames());
    const QString byDefault =
        fallback == classicRules().name
            ? CommandLine::tr("The default is the level's own rules, or classic.")
            : CommandLine::tr("This command needs rewards, which classic lacks. The default is the level's "
                              "own rules if they have rewards, or %1.")
                  .arg(toQString(fallback));
    return {"rules", choices + ' ' + byDefault, "RULES"};
}

Rulebook rulesFor(const Maze& maze, const std::optional<Rulebook>& given)
{
    return given ? *given : rulebookOf(maze.header()).value_or(classicRules());
}

CommandLine::CommandLine(const QString& name, const QString& summary, Writes writes,
                         const QStringList& arguments, const Console& console)
    : m_name("mazewright " + name), m_writes(writes), m_arguments(arguments), m_console(console)
{
    m_parser.setApplicationDescription(summary);
}

std::optional<ExitStatus> CommandLine::parse(Maps maps, const QList<QCommandLineOption>& ownOptions)
{
    m_maps = maps;
    m_parser.addOptions(ownOptions);
    if (m_writes == Writes::Files) {
        m_parser.addOption({"force", tr("Keep no copy of a file that is replaced. Otherwise it is kept as "
                                        "NAME~, unless it is only an earlier export in the same format.")});
    }
    m_parser.addOption(
        {"movement",
         tr("The way to move, in place of a level's own: walk, king, knight or steps such as 'R D', and "
            "after commas any of slide, wrap, no-back, no-left, no-right, cut-corners and distance."),
         "TEXT"});
    if (maps != Maps::None) {
        addMapOptions();
    }
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    if (!m_parser.parse(QStringList{m_name} + m_arguments)) {
        return usageError(m_parser.errorText());
    }
    if (m_parser.isSet("help")) {
        // Qt's first line would name the program without the command.
        m_console.out << tr("Usage: %1 [options]%2")
                             .arg(m_name,
                                  std::array{"", " MAP", " MAP OUT", " MAP...", " MAP|FOLDER...",
                                             " MAP|FOLDER... -- PROGRAM [ARG...]"}[static_cast<int>(maps)])
                      << '\n'
                      << m_parser.helpText().section('\n', 1);
        return ExitStatus::Success;
    }
    const qsizetype count = m_parser.positionalArguments().size();
    if (count > 0 && maps == Maps::None) {
        return usageError(tr("“%1” is not an option.").arg(m_parser.positionalArguments().first()));
    }
    if (count == 0 && maps != Maps::None) {
        return usageError(tr("No map was given."));
    }
    if (count > 1 && maps == Maps::One) {
        return usageError(tr("It takes one map, but %1 were given.").arg(count));
    }
    if (count != 2 && maps == Maps::OneAndOutput) {
        return usageError(tr("It takes a map, and then the file to write or - for standard output."));
    }
    if (maps != Maps::None) {
        const Result<ReadOptions> options = mapOptions();
        if (!options) {
            return usageError(options.error());
        }
        m_readOptions = *options;
    }
    if (m_parser.isSet("movement")) {
        const auto movement = parseMovement(m_parser.value("movement").toStdString());
        if (!movement) {
            return usageError(Error{ErrorCode::Usage, "--movement",
                                    Words::sentence(MovementText::describe(movement.error()))});
        }
        m_readOptions.movement = *movement;
    }
    return std::nullopt;
}

QStringList CommandLine::takeProgram()
{
    const qsizetype dashes = m_arguments.indexOf("--");
    if (dashes < 0) {
        return {};
    }
    const QStringList program = m_arguments.sliced(dashes + 1);
    m_arguments.resize(dashes);
    return program;
}

void CommandLine::addMapOptions()
{
    m_parser.addOptions(
        {{"json", tr("Print one JSON object a line.")},
         {"strict", tr("Take only the native symbols, and skip no line with text.")},
         {"pieces", tr("Read rows without a level's first line as a level. FrozenLake's holes become pits.")},
         {"legend", tr("The file's four characters for wall, floor, start and exit."), "CHARS"},
         {"as",
          tr("What a character, a field or a tile number stands for: # . S E, or wall, floor, start or exit. "
             "It may be repeated."),
          "FROM=TO"},
         {"wall", tr("The value that is wall in a matrix."), "0|1"},
         {"start", tr("Put the start here, counting from 1."), "R,C"},
         {"exit", tr("Put the exit here."), "R,C"}});
    m_parser.addPositionalArgument("MAP", tr("A path, - for standard input, or builtin:NAME."));
}

Result<ReadOptions> CommandLine::mapOptions() const
{

    const auto start = cell("start");
    const auto exit = cell("exit");
    if (!start || !exit) {
        return (start ? exit : start).error();
    }
    ReadOptions options{m_parser.isSet("strict") ? Reading::Native : Reading::Detect,
                        Legend::parse(m_parser.value("legend")),
                        std::nullopt,
                        *start,
                        *exit,
                        m_parser.isSet("pieces")};
    for (const QString& given : m_parser.values("as")) {
        const std::optional<Assignment> assignment = Assignment::parse(given);
        if (!assignment) {
            return Error{ErrorCode::Usage, "--as",
                         tr("“%1” is not FROM=TO, where TO is one of # . S E, or wall, floor, start or exit.")
                             .arg(given)};
        }
        options.assigned.push_back(*assignment);
    }
    if (m_parser.isSet("as") && m_parser.isSet("strict")) {
        return Error{
            ErrorCode::Usage, {}, tr("--strict takes only the native symbols, so it cannot go with --as.")};
    }
    if (options.hasPieces && (m_parser.isSet("legend") || m_parser.isSet("wall"))) {
        return Error{ErrorCode::Usage,
                     {},
                     tr("--pieces takes only a level's symbols, so it cannot go with --legend or --wall.")};
    }
    if (*start && *start == *exit) {
        return Error{ErrorCode::Usage, {}, tr("--start and --exit are the same cell.")};
    }
    if (m_parser.isSet("legend") && !options.legend) {
        return Error{
            ErrorCode::Usage, "--legend",
            tr("“%1” is not four different characters for wall, floor, start and exit, such as '#.SE'.")
                .arg(m_parser.value("legend"))};
    }
    if (options.legend && m_parser.isSet("strict")) {
        return Error{ErrorCode::Usage,
                     {},
                     tr("--strict takes only the native symbols, so it cannot go with --legend.")};
    }
    if (m_parser.isSet("wall")) {
        const auto wall = number(QCommandLineOption("wall"), 0, 1);
        if (!wall) {
            return wall.error();
        }
        options.wall = static_cast<int>(*wall);
    }
    return options;
}

Result<quint64> CommandLine::number(const QCommandLineOption& option, quint64 least, quint64 most) const
{
    bool isNumber = false;
    const quint64 given = value(option).toULongLong(&isNumber);
    if (!isNumber || given < least || given > most) {
        return Error{ErrorCode::Usage, "--" + option.names().first(),
                     tr("“%1” is not a whole number from %2 to %3.")
                         .arg(value(option), QString::number(least), QString::number(most))};
    }
    return given;
}

Result<double> CommandLine::fraction(const QCommandLineOption& option) const
{
    if (const std::optional<double> given = parseChance(value(option).toStdString())) {
        return *given;
    }
    return Error{ErrorCode::Usage, "--" + option.names().first(),
                 tr("“%1” is not a number from 0 to 1, such as 0.9.").arg(value(option))};
}

Result<std::optional<Cell>> CommandLine::cell(const QString& optionName) const
{
    const std::optional<Cell> given = Words::parseCell(m_parser.value(optionName));
    if (m_parser.isSet(optionName) && !given) {
        return Error{ErrorCode::Usage, "--" + optionName,
                     tr("“%1” is not a row and a column, such as 2,3.").arg(m_parser.value(optionName))};
    }
    return given;
}

Result<std::optional<Rulebook>> CommandLine::rules(const QCommandLineOption& option) const
{
    if (!isSet(option)) {
        return std::optional<Rulebook>();
    }
    const auto rules = parseRulebook(value(option).toStdString());
    if (!rules) {
        return Error{ErrorCode::Usage, "--rules", Words::sentence(ScoreText::describe(rules.error()))};
    }
    return std::optional(*rules);
}

QStringList CommandLine::inputPaths() const
{
    QStringList given = m_parser.positionalArguments();
    if (m_maps == Maps::OneAndOutput) {
        given.removeLast();
    }
    QStringList paths;
    for (const QString& name : given) {
        if (platform::isFolder(name)) {
            for (const MapSource& map : folderSet(name, isLesson).levels) {
                paths << map.path();
            }
        } else {
            paths << (name == "-" ? "/dev/stdin" : MapSource(name).path());
        }
    }
    return paths;
}

bool CommandLine::write(const QString& path, const QByteArray& content) const
{
    if (path == "-") {
        const QString text = QString::fromUtf8(content);
        // A stray may be an escape character, which a file keeps but a terminal would obey.
        m_console.out << (m_console.isTerminal ? Words::printable(text, u"\n") : text);
        return true;
    }
    Q_ASSERT(m_writes == Writes::Files);
    QString backup;
    if (!m_parser.isSet("force") && needsBackup(path, content, inputPaths())) {
        const auto copy = makeBackup(path);
        if (!copy) {
            remark(tr("%1 was left alone. %2").arg(path, copy.error().text()));
            return false;
        }
        backup = *copy;
    }
    const std::optional<Error> error =
        writeAtomically(path, {content.constData(), static_cast<std::size_t>(content.size())});
    if (error) {
        remark(tr("cannot write %1: %2").arg(path, error->text()));
        if (!backup.isEmpty()) {
            QFile::remove(backup); // the file itself is as it was
        }
        return false;
    }
    if (!backup.isEmpty()) {
        remark(tr("the old %1 is kept as %2").arg(path, backup));
    }
    return true;
}

std::vector<MapSource> CommandLine::maps() const
{
    const QStringList names = m_parser.positionalArguments();
    return {names.begin(), names.end()};
}

void CommandLine::printJson(const QJsonObject& object) const
{
    m_console.out << toJsonLine(object) << Qt::endl;
}

void CommandLine::remark(const QString& message) const
{
    m_console.err << m_name << ": " << Words::printable(message) << Qt::endl;
}

ExitStatus CommandLine::usageError(const QString& message) const
{
    remark(message);
    m_console.err << tr("Try “%1 --help”.").arg(m_name) << Qt::endl;
    return ExitStatus::Trouble;
}

} // namespace mazewright::cli
