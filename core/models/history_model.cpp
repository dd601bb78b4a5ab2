#include "core/models/history_model.h"

#include "core/models/game_model.h"
#include "core/text/score_text.h"
#include "core/text/tone.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

QStringList headings()
{
    return {HistoryModel::tr("Step"), HistoryModel::tr("Direction"), HistoryModel::tr("Arrival"),
            HistoryModel::tr("Reward")};
}

QString fieldOf(const Turn& turn, int column)
{
    switch (column) {
    case HistoryModel::StepColumn:
        return turn.moved() ? QString::number(turn.moves) : QString();
    case HistoryModel::DirectionColumn:
        return TurnText::direction(turn);
    case HistoryModel::RewardColumn:
        return TurnText::reward(turn.reward);
    default:
        return turn.moved() ? Words::cell(turn.after.cell) : TurnText::refusal(turn);
    }
}

} // namespace

HistoryModel::HistoryModel(const GameModel& game, QObject* parent) : QAbstractTableModel(parent), m_game(game)
{
    connect(&game, &GameModel::changed, this, &HistoryModel::followGame);
    followGame();
}

TextTable HistoryModel::tableOf(const TurnLog& turns, bool hasRewards)
{
    TextTable table{headings().first(hasRewards ? ColumnCount : RewardColumn)};
    for (std::size_t first = 0; first < turns.size(); first += MaxRows) {
        for (const Turn& turn : turns.turns(first, first + MaxRows)) {
            QStringList& row = table.rows.emplace_back();
            for (int column = 0; column < table.headings.size(); ++column) {
                row << fieldOf(turn, column);
            }
        }
    }
    return table;
}

void HistoryModel::includeTurn(int index)
{
    if (index < m_first || index >= m_first + MaxRows) {
        setRange(std::max(index - MaxRows / 2, 0));
    }
}

void HistoryModel::followGame()
{
    includeTurn(std::max(static_cast<int>(m_game.turns().size()) - 1, 0));
    setRange(m_first);
}

// Turns only ever come and go at the end.
void HistoryModel::setRange(int first)
{
    const int turns = std::min(static_cast<int>(m_game.turns().size()) - first, MaxRows);
    if (first != m_first) {
        beginResetModel();
        m_first = first;
        m_rows = turns;
        endResetModel();
    } else if (turns > m_rows) {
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
    if (!index.isValid() || m_first + index.row() >= std::ssize(m_game.turns())) {
        return {};
    }
    const Turn turn = m_game.turns()[m_first + index.row()];
    if (role == ToneRole) {
        return QVariant::fromValue(turn.moved() ? Tone::Plain : Tone::Muted);
    }
    if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole) {
        return index.column() == RewardColumn ? tr("For %1").arg(ScoreText::reason(turn))
                                              : TurnText::describe(turn, m_game.hiddenCells());
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    return index.column() != RewardColumn || m_game.rules().scoring ? fieldOf(turn, index.column())
                                                                    : QString();
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return headings().value(section);
}

} // namespace mazewright
