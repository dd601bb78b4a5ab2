#pragma once

#include <QAbstractTableModel>

namespace mazewright {

class GameModel;

/// A game's turns, a row each. A refused attempt takes no number.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { StepColumn, DirectionColumn, ArrivalColumn, RewardColumn, ColumnCount };

    explicit HistoryModel(const GameModel& game, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void followGame();

    const GameModel& m_game;
    int m_rows = 0; // as many as views have been told of
};

} // namespace mazewright
