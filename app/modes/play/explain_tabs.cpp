#include "app/modes/play/explain_tabs.h"

#include "app/explain/compare_view.h"
#include "app/explain/layers_view.h"
#include "app/explain/observation_view.h"
#include "app/explain/rule_inspector.h"
#include "app/files/file_dialogs.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/widgets/playback_bar.h"
#include "app/widgets/progress.h"
#include "core/models/history_model.h"
#include "core/models/replay_model.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QTabBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace mazewright {
namespace {

enum Page { GamePage, WhyPage, AgentPage, ComparePage };

} // namespace

ExplainTabs::ExplainTabs(Workspace& workspace, ReplayModel& replay, QWidget* gamePage, QTreeView& history)
    : m_workspace(workspace),
      m_replay(replay),
      m_history(history),
      m_rows(static_cast<HistoryModel&>(*history.model())),
      m_tabs(new QTabBar),
      m_compare(new CompareView(replay)),
      m_playbackBar(new PlaybackBar(replay.playback(), "replay", std::nullopt)),
      m_layers(new LayersView(replay.shown(), [&workspace] { return workspace.shownMap().draft(); })),
      m_showLayers(newAction(this, "layers", tr("Three &Layers"), {Qt::Key_F9})),
      m_copy(newAction(this, "copy-history", tr("C&opy the History as Markdown"),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_C})),
      m_save(newAction(this, "save-history", tr("Sa&ve the History…")))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_tabs);
    m_tabs->setObjectName("views");
    m_tabs->setAccessibleName(tr("Views of the game"));
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    addPage(gamePage, "show-game", tr("&Game"), Qt::ALT | Qt::Key_1);
    addPage(new RuleInspector(replay.shown()), "show-why", tr("&Why"), Qt::ALT | Qt::Key_2);
    addPage(new ObservationView(replay.shown()), "show-agent", tr("&Agent"), Qt::ALT | Qt::Key_3);
    addPage(m_compare, "show-compare", tr("&Compare"), Qt::ALT | Qt::Key_4);
    column->addWidget(m_playbackBar);
    m_layers->setParent(this); // until the window gives it a place
    m_layers->hide();
    m_showLayers->setCheckable(true);

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int current) {
        std::ranges::for_each(m_pages, &QWidget::hide);
        m_pages[current]->show();
        showTabBar();
        emit changed();
    });
    connect(m_showLayers, &QAction::toggled, this, &ExplainTabs::changed);
    connect(m_copy, &QAction::triggered, this, [this] {
        if (copyHistory(&TextTable::toMarkdown)) {
            emit noted(tr("Copied the history as a Markdown table."));
        }
    });
    connect(m_save, &QAction::triggered, this,
            [this] { saveTable(*window(), tr("history"), wholeHistory()); });
    QAction* copyCsv = newAction(this, "copy-history-csv", tr("Copy the H&istory as CSV"));
    connect(copyCsv, &QAction::triggered, this, [this] { copyHistory(&TextTable::toCsv); });
    m_history.addActions({m_copy, copyCsv, m_save});
    m_history.setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_compare, &CompareView::takingOver, this, [this] {
        m_workspace.setRace(std::nullopt);
        m_tabs->setCurrentIndex(ComparePage);
    });
    connect(m_compare, &CompareView::routeLoaded, this, &ExplainTabs::boardFocusRequested);
    connect(history.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                // A selection also moves by itself, when its row is taken back.
                const int turn = chosen.isEmpty() ? 0 : m_rows.firstTurn() + chosen.first().top() + 1;
                if (turn > 0 && turn != m_replay.position() &&
                    m_rows.firstTurn() + m_rows.rowCount() <= std::ssize(m_workspace.game().turns()) &&
                    !m_workspace.race().isUnderWay()) {
                    m_replay.seek(turn);
                }
            });
    connect(&history, &QTreeView::activated, m_pageActions[WhyPage], &QAction::trigger);
    connect(&replay, &ReplayModel::changed, this, &ExplainTabs::followReplay);
    connect(&workspace.race(), &RaceModel::changed, this, &ExplainTabs::followReplay);
    followReplay();
}

std::function<TextTable()> ExplainTabs::wholeHistory() const
{
    return [turns = m_workspace.game().turns(), hasRewards = m_workspace.game().rules().scoring.has_value()] {
        return HistoryModel::tableOf(turns, hasRewards);
    };
}

bool ExplainTabs::copyHistory(QString (TextTable::*form)() const)
{
    const auto text =
        runCancellably(*window(), tr("Copying…"),
                       [table = wholeHistory(), form](const std::stop_token&) { return (table().*form)(); });
    if (text) {
        QGuiApplication::clipboard()->setText(*text);
    }
    return text.has_value();
}

void ExplainTabs::addPage(QWidget* page, const QString& name, const QString& title, QKeyCombination key)
{
    QAction* action = newAction(this, name, title, {key});
    const int index = m_tabs->addTab(action->iconText());
    m_tabs->setTabToolTip(index, action->toolTip());
    connect(action, &QAction::triggered, this, [this, index] { m_tabs->setCurrentIndex(index); });
    static_cast<QBoxLayout*>(layout())->addWidget(page, 1);
    page->setVisible(index == GamePage);
    m_pages << page;
    m_pageActions << action;
}

QList<QAction*> ExplainTabs::commands() const
{
    const QList<QAction*> separator{nullptr};
    return m_pageActions + QList{m_showLayers} + separator + m_playbackBar->controls() + separator +
           m_compare->commands() + separator + m_history.actions();
}

bool ExplainTabs::showsGamePage() const
{
    return m_tabs->currentIndex() == GamePage;
}

QWidget* ExplainTabs::layers() const
{
    return m_isExplaining && m_showLayers->isChecked() ? m_layers : nullptr;
}

Marks ExplainTabs::marks() const
{
    Marks marks = m_isExplaining ? m_replay.pinnedMarks() : Marks();
    if (m_tabs->currentIndex() == WhyPage) {
        std::ranges::move(RuleInspector::marksOf(m_replay.shown()), std::back_inserter(marks));
    }
    return marks;
}

void ExplainTabs::setCompact(bool compact)
{
    m_isCompact = compact;
    showTabBar();
}

void ExplainTabs::setExplaining(bool isOn)
{
    m_isExplaining = isOn;
    m_playbackBar->setVisible(isOn);
    showTabBar();
    if (isOn) {
        return;
    }
    m_tabs->setCurrentIndex(GamePage);
    if (m_replay.isLookingBack()) {
        pause();
        m_replay.seek(static_cast<int>(m_workspace.game().turns().size()));
    }
}

void ExplainTabs::showTabBar()
{
    m_tabs->setVisible(m_isExplaining && (!m_isCompact || !showsGamePage()));
}

void ExplainTabs::pause()
{
    m_replay.playback().pause();
}

void ExplainTabs::followReplay()
{
    const bool isRacing = m_workspace.race().isUnderWay();
    m_playbackBar->setLocked(isRacing);
    if (!m_replay.isLookingBack()) {
        m_rows.includeTurn(std::max(m_replay.position() - 1, 0));
    }
    if (isRacing && m_replay.isLookingBack()) {
        m_replay.seek(m_replay.length());
    }
    if (m_replay.isLookingBack() && m_replay.position() > 0) {
        m_rows.includeTurn(m_replay.position() - 1);
        m_history.setCurrentIndex(m_rows.index(m_replay.position() - 1 - m_rows.firstTurn(), 0));
    } else if (!m_history.hasFocus()) {
        m_history.clearSelection();
    }
}

} // namespace mazewright
