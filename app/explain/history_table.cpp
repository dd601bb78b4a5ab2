#include "app/explain/history_table.h"

#include "app/widgets/controls.h"
#include "core/models/game_model.h"
#include "core/models/history_model.h"
#include "core/text/words.h"

#include <QAbstractItemModel>
#include <QEvent>
#include <QHeaderView>
#include <QTreeView>
#include <QVBoxLayout>
#include <Qt>

namespace mazewright {

HistoryTable::HistoryTable(const GameModel& game, const QString& name)
    : m_game(game), m_view(newTable(new HistoryModel(game), name, tr("History")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(HistoryModel::ArrivalColumn, QHeaderView::Stretch);
    connect(&game, &GameModel::restarted, this, &HistoryTable::fitColumns);
    connect(m_view->model(), &QAbstractItemModel::rowsInserted, m_view, &QTreeView::scrollToBottom);
    connect(m_view->model(), &QAbstractItemModel::modelReset, m_view, &QTreeView::scrollToBottom);
    fitColumns();
}

void HistoryTable::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        fitColumns();
    }
}

void HistoryTable::fitColumns()
{
    m_view->setMinimumHeight(fontMetrics().height() * 6);
    m_view->setColumnHidden(HistoryModel::RewardColumn, !m_game.rules().scoring);
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text) + 20; };
    for (const int column :
         {HistoryModel::StepColumn, HistoryModel::DirectionColumn, HistoryModel::RewardColumn}) {
        int width = widthOf(m_view->model()->headerData(column, Qt::Horizontal).toString());
        if (column == HistoryModel::DirectionColumn && m_game.maze()) {
            for (const Action action : m_game.maze()->actions()) {
                width = std::max(width, widthOf(Words::direction(action)));
            }
        }
        m_view->setColumnWidth(column, width);
    }
}

} // namespace mazewright
