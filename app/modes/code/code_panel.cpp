#include "app/modes/code/code_panel.h"

#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/panel_layout.h"
#include "app/widgets/playback_bar.h"
#include "core/models/table_model.h"
#include "core/runner/run_text.h"
#include "core/runner/trial.h"

#include <QAbstractItemView>
#include <QFont>
#include <QFontDatabase>
#include <QHeaderView>
#include <QModelIndex>
#include <QStandardItem>
#include <QStandardItemModel>
#include <QTreeView>
#include <QVBoxLayout>
#include <QVariant>

namespace mazewright {

CodePanel::CodePanel(Playback& playback, const QList<QAction*>& runControls, QAction* tryMazes)
    : m_banner(new Banner),
      m_playbackBar(new PlaybackBar(playback, "program", 5)),
      m_attempts(new QStandardItemModel(0, 2)),
      m_trial(newTable(m_attempts, "trial", tr("The mazes that were tried"))),
      m_counts(new TableModel(QStringList(2))),
      m_searches(newFactTable(m_counts, "search-counts", tr("This program beside the built-in searches"))),
      m_functions(newFunctionList())
{

    m_trial->setHeaderHidden(true);
    m_trial->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_trial->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_trial->setMinimumHeight(fontMetrics().height() * 11);
    m_trial->hide();
    m_searches->hide();
    for (const auto choice : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(m_trial, choice, this, [this](const QModelIndex& index) { emit attemptChosen(index.row()); });
    }

    // The buttons come first, so that a long message does not move them.
    auto* pinned = new QVBoxLayout;
    pinned->addLayout(newButtonRow(runControls));
    pinned->addWidget(m_playbackBar);
    pinned->addWidget(m_banner);
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_searches);
    rest->addLayout(newButtonRow({tryMazes}));
    rest->addWidget(m_trial, 1);
    rest->addWidget(m_functions);
    rest->addStretch();
    layOutPanel(this, pinned, rest);
}

QWidget* CodePanel::newFunctionList()
{
    auto* model = new QStandardItemModel;
    for (const FoxFunction& function : FoxFunction::all()) {
        auto* name = new QStandardItem(function.call());
        QFont fixed = font();
        fixed.setFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        name->setFont(fixed);
        model->appendRow({name, new QStandardItem(function.meaning)});
    }
    QTreeView* table = newFactTable(model, "fox-functions", tr("The fox's functions"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setToolTip(tr("Double-click a function to put it into the program."));
    connect(table, &QTreeView::activated, this,
            [this](const QModelIndex& index) { emit functionChosen(FoxFunction::all().at(index.row())); });
    return table;
}

void CodePanel::showTrial(const Trial* trial)
{
    m_trial->setVisible(trial != nullptr);
    if (!trial) {
        m_attempts->setRowCount(0);
        return;
    }
    for (int row = m_attempts->rowCount(); row < std::ssize(trial->attempts()); ++row) {
        const Trial::Attempt& attempt = trial->attempts()[row];
        auto* maze = new QStandardItem(attempt.level.title);
        maze->setData(QVariant::fromValue(attempt.isWon() ? Tone::Good : Tone::Bad), ToneRole);
        m_attempts->appendRow(
            {maze, new QStandardItem(RunText::result(*attempt.run, std::nullopt).headline)});
        if (!attempt.isWon() && !m_trial->currentIndex().isValid()) {
            m_trial->setCurrentIndex(maze->index());
        }
    }
}

void CodePanel::showSearches(std::vector<TableRow> rows)
{
    m_searches->setVisible(!rows.empty());
    m_counts->setEntries(std::move(rows));
}

void CodePanel::setShowsFunctions(bool shows)
{
    m_functions->setVisible(shows);
}

} // namespace mazewright
