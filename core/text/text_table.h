#pragma once

#include <QString>
#include <QStringList>

#include <vector>

class QAbstractItemModel;

namespace mazewright {

/// Rows of text under headings, for other programs. Whatever a field holds stays text there.
struct TextTable {
    QStringList headings;
    std::vector<QStringList> rows;

    /// All the columns of a model, as they are displayed.
    static TextTable of(const QAbstractItemModel& model);

    QString toCsv() const;
    QString toMarkdown() const;
};

/// With its line end.
QString csvLine(const QStringList& fields);

} // namespace mazewright
