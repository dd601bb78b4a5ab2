#include "core/models/history_model.h"

#include "core/models/game_model.h"
#include "core/text/score_text.h"
#include "core/text/tone.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

HistoryModel::HistoryModel(const GameModel& game, QObject* parent) : QAbstractTableModel(parent), m_game(game)
{
    connect(&game, &GameModel::changed, this, &HistoryModel::followGame);
    followGame();
}

// Turns only ever come and go at the end.
void HistoryModel::followGame()
{
    const auto turns = static_cast<int>(m_game.turns().size());
    if (turns > m_rows) {
        beginInsertRows({}, m_rows, turns - 1);
        m_rows = turns;
        endInsertRows();
    } else if (turns < m_rows) {
        beginRemoveRows({}, turns, m_rows - 1);
        m_rows = turns;
        endRemoveRows();
    }
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int HistoryModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= std::ssize(m_game.turns())) {
        return {};
    }
    const Turn& turn = m_game.turns()[index.row()];
    if (role == ToneRole) {
        return QVariant::fromValue(turn.moved() ? Tone::Plain : Tone::Muted);
    }
    if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) {
        return index.column() == RewardColumn ? tr("For %1").arg(ScoreText::reason(turn.rule))
                                              : TurnText::describe(turn);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    switch (index.column()) {
    case StepColumn:
        return turn.moved() ? QString::number(turn.moves) : QString();
    case DirectionColumn:
        return Words::direction(turn.action);
    case RewardColumn:
        return m_game.rules().scoring ? TurnText::reward(turn.reward) : QString();
    default:
        return turn.moved() ? Words::cell(turn.position) : TurnText::refusal(turn);
    }
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Step"), tr("Direction"), tr("Arrival"), tr("Reward")}.value(section);
}

} // namespace mazewright
