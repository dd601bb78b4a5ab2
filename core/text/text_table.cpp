#include "core/text/text_table.h"

#include "core/text/words.h"

#include <QAbstractItemModel>
#include <QRegularExpression>
#include <Qt>

namespace mazewright {
namespace {

QString csvField(const QString& text)
{
    QString field = Words::printable(text);
    bool isNumber = false;
    field.toDouble(&isNumber);
    // A spreadsheet would run it as a formula.
    if (const QString content = field.trimmed();
        !isNumber && !content.isEmpty() && QStringView(u"=+-@").contains(content.front())) {
        field.prepend('\'');
    }
    const bool needsQuotes = field.contains(',') || field.contains('"') || field.contains(';');
    return needsQuotes ? '"' + field.replace('"', "\"\"") + '"' : field;
}

QString markdownLine(const QStringList& fields)
{
    static const QRegularExpression Special(R"(([\\`*_|<>\[\]&]))");
    QString line = "|";
    for (const QString& field : fields) {
        line += ' ' + Words::printable(field).replace(Special, R"(\\1)") + " |";
    }
    return line + '\n';
}

} // namespace

TextTable TextTable::of(const QAbstractItemModel& model)
{
    TextTable table{{}, std::vector<QStringList>(model.rowCount())};
    for (int column = 0; column < model.columnCount(); ++column) {
        table.headings << model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(); ++row) {
            table.rows[row] << model.index(row, column).data().toString();
        }
    }
    return table;
}

QString csvLine(const QStringList& fields)
{
    QStringList written;
    std::ranges::transform(fields, std::back_inserter(written), csvField);
    return written.join(',') + '\n';
}

QString TextTable::toCsv() const
{
    QString text = csvLine(headings);
    for (const QStringList& row : rows) {
        text += csvLine(row);
    }
    return text;
}

QString TextTable::toMarkdown() const
{
    QString text = markdownLine(headings) + QString("|---").repeated(headings.size()) + "|\n";
    for (const QStringList& row : rows) {
        text += markdownLine(row);
    }
    return text;
}

} // namespace mazewright
