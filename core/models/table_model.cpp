#include "core/models/table_model.h"

#include <utility>

namespace mazewright {

TableModel::TableModel(QStringList headings, QObject* parent)
    : QAbstractTableModel(parent), m_headings(std::move(headings))
{
}

void TableModel::setEntries(std::vector<TableRow> entries)
{
    const int before = rowCount();
    const auto after = static_cast<int>(entries.size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
    }
    m_entries = std::move(entries);
    if (after > before) {
        endInsertRows();
    } else if (after < before) {
        endRemoveRows();
    }
    if (std::min(before, after) > 0) {
        emit dataChanged(index(0, 0), index(std::min(before, after) - 1, columnCount() - 1));
    }
}

void TableModel::setHeading(int column, const QString& heading)
{
    if (m_headings[column] != heading) {
        m_headings[column] = heading;
        emit headerDataChanged(Qt::Horizontal, column, column);
    }
}

void TableModel::append(std::vector<TableRow> entries)
{
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(entries.size()) - 1);
    std::ranges::move(entries, std::back_inserter(m_entries));
    endInsertRows();
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const TableRow& entry = m_entries[index.row()];
    const QString text = entry.fields.value(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::ToolTipRole:
        return text.isEmpty() ? QVariant() : QString("<p>" + text.toHtmlEscaped() + "</p>");
    case ToneRole:
        return QVariant::fromValue(entry.tone);
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

} // namespace mazewright
