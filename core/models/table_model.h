#pragma once

#include "core/text/tone.h"

#include <QAbstractTableModel>
#include <QObject>
#include <Qt>

#include <vector>

namespace mazewright {

/// A table of text whose rows each have a Tone. It is for what is worked out whole, and small enough for
/// that.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Entry {
        QStringList fields;
        Tone tone = Tone::Plain;
    };

    explicit TableModel(QStringList headings, QObject* parent = nullptr);

    /// A view keeps its place, as far as the rows still exist.
    void setEntries(std::vector<Entry> entries);
    void append(Entry entry);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    std::vector<Entry> m_entries;
};

} // namespace mazewright
