#include "app/cli/command_line.h"

#include "core/text/words.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace mazewright::cli {

CommandLine::CommandLine(const QString& name, const QString& summary, const QStringList& arguments,
                         const Console& console)
    : m_name("mazewright " + name), m_arguments(arguments), m_console(console)
{
    m_parser.setApplicationDescription(summary);
}

std::optional<ExitStatus> CommandLine::parse(Maps maps, const QList<QCommandLineOption>& ownOptions)
{
    m_parser.addOptions(ownOptions);
    if (maps != Maps::None) {
        m_parser.addOptions({{"json", tr("Print one JSON object a line.")},
                             {"strict", tr("Take only the native symbols, and skip no line with text.")}});
        m_parser.addPositionalArgument("MAP", tr("A path, - for standard input, or builtin:NAME."));
    }
    m_parser.addOption({{"h", "help"}, tr("Show this help.")});
    if (!m_parser.parse(QStringList{m_name} + m_arguments)) {
        return usageError(m_parser.errorText());
    }
    if (m_parser.isSet("help")) {
        // Qt's first line would name the program without the command.
        m_console.out << tr("Usage: %1 [options]%2")
                             .arg(m_name, maps == Maps::Many  ? " MAP..."
                                          : maps == Maps::One ? " MAP"
                                                              : "")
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
    return std::nullopt;
}

std::vector<MapSource> CommandLine::maps() const
{
    const QStringList names = m_parser.positionalArguments();
    return {names.begin(), names.end()};
}

void CommandLine::printJson(const QJsonObject& object) const
{
    m_console.out << QJsonDocument(object).toJson(QJsonDocument::Compact) << Qt::endl;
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
