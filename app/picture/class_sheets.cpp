#include "app/picture/class_sheets.h"

#include "core/formats/text/fields.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace mazewright {

namespace {

QStringList columnsOf(const QString& line, char separator)
{
    const std::string text = line.toStdString();
    QStringList columns;
    for (Fields fields(text, separator); const auto field = fields.next();) {
        columns << toQString(field->text);
    }
    return columns;
}

bool isHeadingOfNames(const QString& column)
{
    static const QRegularExpression Heading(
        R"(^(?:(?:student|pupil|learner)(?:'?s'?)?|(?:(?:student|pupil|learner)(?:'?s'?)?|first|last|full|given|family|)"
        R"(preferred|display|sur|fore|vor|nach)?[ _-]?names?|nom|prénom|élèves?|nombre|apellidos?|naam|schüler):?$)",
        QRegularExpression::CaseInsensitiveOption);
    return column.simplified().contains(Heading);
}

} // namespace

QStringList studentsIn(const QString& list)
{
    QStringList lines = list.split('\n');
    lines.removeIf([](const QString& line) { return !line.contains(QRegularExpression(R"([^\s,;"])")); });
    // A roster from a spreadsheet has a header row, which also says which columns hold the names.
    const QString first = lines.value(0);
    const char separator = first.contains('\t') ? '\t' : first.contains(';') ? ';' : ',';
    const QStringList headings = columnsOf(first, separator);
    const bool hasHeader = std::ranges::any_of(headings, isHeadingOfNames);
    QStringList names;
    for (const QString& line : lines.mid(hasHeader ? 1 : 0)) {
        const QStringList columns = columnsOf(line, separator);
        QStringList parts;
        for (qsizetype index = 0; index < columns.size(); ++index) {
            if (headings.size() == 1 || isHeadingOfNames(headings.value(index))) {
                parts << columns[index];
            }
        }
        if (const QString name = (hasHeader ? parts.join(' ') : line).simplified(); !name.isEmpty()) {
            names << Words::printable(name);
        }
    }
    return names;
}

QStringList numberedSheets(int count)
{
    QStringList names;
    while (names.size() < count) {
        names << QCoreApplication::translate("ClassSheets", "Maze %1").arg(names.size() + 1);
    }
    return names;
}

Worksheet classSheets(const QString& title, const QStringList& names, const Recipe& recipe,
                      const std::stop_token& stop)
{
    Worksheet sheets{.title = title, .hasKey = true};
    for (const Draft& draft : generateClassSet(recipe, static_cast<int>(names.size()), stop)) {
        sheets.tasks.push_back({names[std::ssize(sheets.tasks)], draft, *validate(draft).maze});
    }
    return sheets;
}

} // namespace mazewright
