#include "core/grading/grade_sheet_model.h"

#include <QColor>

namespace mazewright {

namespace {

/// Qt shortens only a heading of one line, and cuts any other off at both ends.
QString withShortLines(const QString& heading)
{
    constexpr qsizetype LongestLine = 18;
    QStringList lines = heading.split('\n');
    for (QString& line : lines) {
        if (line.size() > LongestLine) {
            line = line.left(LongestLine - 1).trimmed() + "…";
        }
    }
    return lines.join('\n');
}

} // namespace

void GradeSheetModel::setSheet(GradeSheet sheet)
{
    const QStringList headings = sheet.headings("\n");
    if (headings == m_headings && sheet.rows.size() == m_sheet.rows.size() && !sheet.rows.empty()) {
        m_sheet = std::move(sheet);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
        return;
    }
    beginResetModel();
    m_sheet = std::move(sheet);
    m_headings = headings;
    endResetModel();
}

const GradeSheet::Entry* GradeSheetModel::entryAt(const QModelIndex& index) const
{
    const int column = index.column() - m_sheet.fieldsBeforeColumns();
    return index.isValid() && column >= 0 && column < std::ssize(m_sheet.columns)
               ? &m_sheet.rows[index.row()].entries[column]
               : nullptr;
}

int GradeSheetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_sheet.rows.size());
}

int GradeSheetModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant GradeSheetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const GradeSheet::Entry* entry = entryAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return entry ? entry->text() : m_sheet.fieldsOf(m_sheet.rows[index.row()])[index.column()];
    case Qt::AccessibleDescriptionRole:
        return entry ? entry->detail : QString();
    case Qt::BackgroundRole: // These are faint, so that they suit every theme.
        if (entry && entry->grade == Grade::Right) {
            return QColor(0x1f, 0x8a, 0x4c, 40);
        }
        return entry && entry->grade == Grade::Wrong ? QColor(0xd0, 0x30, 0x3c, 40) : QVariant();
    default:
        return {};
    }
}

QVariant GradeSheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical) {
        return role == Qt::DisplayRole ? m_sheet.rows[section].student : QVariant();
    }
    const QString heading = m_headings.value(section);
    switch (role) {
    case Qt::DisplayRole:
        return withShortLines(heading);
    case Qt::ToolTipRole:
        return "<p>" + heading.toHtmlEscaped() + "</p>";
    case Qt::AccessibleTextRole:
        return heading;
    default:
        return {};
    }
}

} // namespace mazewright
