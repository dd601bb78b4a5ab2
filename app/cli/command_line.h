#pragma once

#include "core/files/map_file.h"
#include "core/formats/text/fields.h"
#include "core/map/maze.h"
#include "core/rules/rulebook.h"
#include "core/text/error.h"

#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QTextStream>

class QJsonObject;

namespace mazewright::cli {

/// Scripts rely on these values. With several maps, the highest counts.
enum class ExitStatus {
    Success = 0,
    /// The answer is no, as for an invalid map.
    No = 1,
    /// Wrong usage, or a file that cannot be read or written.
    Trouble = 2,
};

/// Results go to `out`, and everything else to `err`.
struct Console {
    QTextStream& out;
    QTextStream& err;
    bool hasColour = false;
    /// Whether a person reads `out`, and `err`, as it comes.
    bool isTerminal = false;
    bool showsProgress = false;
};

/// One call of a command: its arguments, with the options that all commands share, and its output.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    enum class Maps { None, One, OneAndOutput, Many, ManyOrFolders, ManyAndProgram };
    /// A command that writes files takes --force.
    enum class Writes { Nothing, Files };

    /// `arguments` are those after the command's name.
    CommandLine(const QString& name, const QString& summary, Writes writes, const QStringList& arguments,
                const Console& console);

    /// Takes what follows `--` out of the arguments. It must come before `parse`.
    QStringList takeProgram();
    /// Returns a status if the command is already finished, after --help or wrong usage.
    std::optional<ExitStatus> parse(Maps maps, const QList<QCommandLineOption>& ownOptions = {});
    bool isSet(const QCommandLineOption& option) const { return m_parser.isSet(option); }
    QString value(const QCommandLineOption& option) const { return m_parser.value(option); }
    /// Of an option that may be repeated.
    QStringList values(const QCommandLineOption& option) const { return m_parser.values(option); }
    bool wantsJson() const { return m_parser.isSet("json"); }
    std::vector<MapSource> maps() const;
    const ReadOptions& readOptions() const { return m_readOptions; }

    Result<quint64> number(const QCommandLineOption& option, quint64 least, quint64 most) const;
    /// From 0 to 1.
    Result<double> fraction(const QCommandLineOption& option) const;
    Result<std::optional<Cell>> cell(const QString& optionName) const;
    /// Nothing if the option is not given.
    Result<std::optional<Rulebook>> rules(const QCommandLineOption& option) const;

    const Console& console() const { return m_console; }
    void printJson(const QJsonObject& object) const;
    /// To a file, or with `-` to standard output. False, with a remark, if that fails. The file that it
    /// replaces is kept if it `needsBackup`, unless --force is given.
    bool write(const QString& path, const QByteArray& content) const;
    /// A line on standard error.
    void remark(const QString& message) const;
    ExitStatus usageError(const QString& message) const;
    ExitStatus usageError(const Error& error) const { return usageError(error.text()); }

private:
    /// The files that the maps are read from.
    QStringList inputPaths() const;
    void addMapOptions();
    Result<ReadOptions> mapOptions() const;

    ReadOptions m_readOptions;
    QString m_name;
    Writes m_writes;
    Maps m_maps = Maps::None;
    QStringList m_arguments;
    Console m_console;
    QCommandLineParser m_parser;
};

QCommandLineOption rulesOption(std::string_view fallback = classicRules().name);
/// Those that were given, or else the level's own, or else the classic rules.
Rulebook rulesFor(const Maze& maze, const std::optional<Rulebook>& given);

} // namespace mazewright::cli
