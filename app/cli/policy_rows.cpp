#include "app/cli/policy_rows.h"

#include "core/map/route.h"
#include "core/text/words.h"

#include <algorithm>

namespace mazewright::cli {

PolicyRows::PolicyRows(const Policy& policy, const Maze& maze, char pit) : m_rows(maze.size().rows)
{
    // Cells share these few strings, so a large map needs no more.
    QStringList spellings;
    for (const std::string& letters : spellingsOf(maze.actions())) {
        spellings << toQString(letters);
        m_width = std::max(m_width, spellings.last().size());
    }
    const QString exit = "E";
    const QString wall = "#";
    const QString floor = ".";
    const QString fall(pit);
    for (int row = 0; row < maze.size().rows; ++row) {
        for (Cell cell{row, 0}; cell.col < maze.size().cols; ++cell.col) {
            const std::optional<Action> action = policy.actionAt({cell});
            m_rows[row] << (action                ? spellings.at(maze.actions().numberOf(*action))
                            : cell == maze.exit() ? exit
                            : !maze.isOpen(cell)  ? wall
                            : maze.tileAt(cell).kind == TileKind::Pit ? fall
                                                                      : floor);
        }
    }
}

QString PolicyRows::toText() const
{
    QString text;
    for (const QStringList& row : m_rows) {
        QString line;
        for (const QString& cell : row) {
            line += m_width > 1 ? cell.leftJustified(m_width + 1) : cell;
        }
        text += line.trimmed() + '\n';
    }
    return text;
}

QJsonArray PolicyRows::toJson() const
{
    QJsonArray rows;
    for (const QStringList& row : m_rows) {
        rows.append(m_width > 1 ? QJsonValue(QJsonArray::fromStringList(row))
                                : QJsonValue(row.join(QString())));
    }
    return rows;
}

} // namespace mazewright::cli
