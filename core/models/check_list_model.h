#pragma once

#include <QAbstractTableModel>

namespace mazewright {

class MapModel;

/// The five checks, each with its verdict on the current draft.
class CheckListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { CheckColumn, VerdictColumn, ColumnCount };

    explicit CheckListModel(const MapModel& map, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

private:
    const MapModel& m_map;
};

} // namespace mazewright
