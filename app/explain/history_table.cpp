#include "app/explain/history_table.h"

#include "app/widgets/controls.h"
#include "core/models/game_model.h"
#include "core/models/history_model.h"

#include <QAbstractItemModel>
#include <QEvent>
#include <QHeaderView>
#include <QTreeView>
#include <QVBoxLayout>
#include <Qt>

namespace mazewright {

HistoryTable::HistoryTable(const GameModel& game, const QString& name)
    : m_view(newTable(new HistoryModel(game), name, tr("History")))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(HistoryModel::ArrivalColumn, QHeaderView::Stretch);
    const auto followRules = [this, &game] {
        m_view->setColumnHidden(HistoryModel::RewardColumn, !game.rules().scoring);
    };
    connect(&game, &GameModel::restarted, this, followRules);
    connect(m_view->model(), &QAbstractItemModel::rowsInserted, m_view, &QTreeView::scrollToBottom);
    connect(m_view->model(), &QAbstractItemModel::modelReset, m_view, &QTreeView::scrollToBottom);
    fitColumns();
    followRules();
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
    for (const int column :
         {HistoryModel::StepColumn, HistoryModel::DirectionColumn, HistoryModel::RewardColumn}) {
        m_view->setColumnWidth(column, fontMetrics().horizontalAdvance(
                                           m_view->model()->headerData(column, Qt::Horizontal).toString()) +
                                           20);
    }
}

} // namespace mazewright
