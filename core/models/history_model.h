#pragma once

#include "core/rules/turn_log.h"
#include "core/text/text_table.h"

#include <QAbstractTableModel>

namespace mazewright {

class GameModel;

/// A game's turns, a row each. A refused attempt takes no number. A view lays out all of its rows for each
/// new one, so of a long game there are rows only for the turns around one: at first, the last.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { StepColumn, DirectionColumn, ArrivalColumn, RewardColumn, ColumnCount };

    static constexpr int MaxRows = 400;

    explicit HistoryModel(const GameModel& game, QObject* parent = nullptr);

    /// All the turns, as they are displayed. Any thread may call it.
    static TextTable tableOf(const TurnLog& turns, bool hasRewards);

    /// The index of the turn in the first row.
    int firstTurn() const { return m_first; }
    void includeTurn(int index);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void followGame();
    void setRange(int first);

    const GameModel& m_game;
    int m_first = 0;
    int m_rows = 0; // as many as views have been told of
};

} // namespace mazewright
