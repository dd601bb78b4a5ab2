#include "editor/panels/checks_panel.h"

#include "core/models/check_list_model.h"
#include "core/models/problem_list_model.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/tone_delegate.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListView>
#include <QTreeView>

namespace mazewright {
namespace {

QTreeView* newCheckTable(const MapModel& map)
{
    QTreeView* table = newTable(new CheckListModel(map), "checks", ChecksPanel::tr("Checks"));
    table->setHeaderHidden(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(CheckListModel::CheckColumn, QHeaderView::Stretch);
    table->header()->setSectionResizeMode(CheckListModel::VerdictColumn, QHeaderView::ResizeToContents);
    return table;
}

} // namespace

ChecksPanel::ChecksPanel(const MapModel& map, QWidget* parent)
    : QWidget(parent), m_problems(new ProblemListModel(map, this)), m_problemList(new QListView)
{
    m_problemList->setObjectName("problems");
    m_problemList->setAccessibleName(tr("Problems"));
    m_problemList->setModel(m_problems);
    m_problemList->setItemDelegate(new ToneDelegate(this));
    m_problemList->setIconSize({16, 16});
    m_problemList->setWordWrap(true);
    m_problemList->setResizeMode(QListView::Adjust);
    m_problemList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problemList->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_problemList->setFocusPolicy(Qt::TabFocus);
    m_problemList->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_problemList->setMinimumHeight(fontMetrics().height() * 5);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(newCheckTable(map));
    layout->addWidget(newLabel(tr("Problems"), "caption"));
    layout->addWidget(m_problemList, 1);

    connect(m_problemList, &QListView::clicked, this, &ChecksPanel::choose);
    connect(m_problemList, &QListView::activated, this, &ChecksPanel::choose);
    connect(m_problemList->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ChecksPanel::choose);
}

void ChecksPanel::choose(const QModelIndex& index)
{
    if (const auto problem = m_problems->problemAt(index); problem && !problem->cells.empty()) {
        emit cellChosen(problem->cells.front());
    }
}

} // namespace mazewright
