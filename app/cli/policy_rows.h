#pragma once

#include "core/agents/policy.h"

#include <QJsonArray>
#include <QStringList>

namespace mazewright::cli {

/// For each cell, the best action with nothing held and no heading, as its letters. Elsewhere it is `E`, `#`,
/// or
/// `.` for any other cell, but for a pit `pit`.
class PolicyRows {
public:
    PolicyRows(const Policy& policy, const Maze& maze, char pit);

    const QString& at(Cell cell) const { return m_rows[cell.row][cell.col]; }
    /// A line for each row, with its cells in columns.
    QString toText() const;
    /// Each row is a string, or where there are more than four actions a list of strings.
    QJsonArray toJson() const;

private:
    QList<QStringList> m_rows;
    /// The most letters that an action has.
    qsizetype m_width = 1;
};

} // namespace mazewright::cli
