#pragma once

#include "core/text/table_row.h"

#include <QAbstractTableModel>
#include <QObject>
#include <Qt>

#include <vector>

namespace mazewright {

/// A table of text whose rows each have a Tone. It suits tables that are small enough to be worked out whole.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit TableModel(QStringList headings, QObject* parent = nullptr);

    /// A view keeps its place, as far as the rows still exist.
    void setEntries(std::vector<TableRow> entries);
    void setHeading(int column, const QString& heading);
    void append(std::vector<TableRow> entries);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    std::vector<TableRow> m_entries;
};

} // namespace mazewright
