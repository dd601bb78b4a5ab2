#pragma once

#include "core/models/history_model.h"
#include "core/models/marks.h"

#include <QWidget>
#include <Qt>

class QTreeView;
class QTabBar;
class QAction;

namespace mazewright {

class CompareView;
class LayersView;
class ReplayModel;
class PlaybackBar;
class Workspace;

/// The lower part of Play's panel: the history and the views that explain it, over the controls of the
/// replay.
class ExplainTabs : public QWidget {
    Q_OBJECT

public:
    /// `gamePage` is the first tab, and holds `history`.
    ExplainTabs(Workspace& workspace, ReplayModel& replay, QWidget* gamePage, QTreeView& history);

    /// For a menu.
    QList<QAction*> commands() const;
    bool showsGamePage() const;
    /// Null unless the three layers are on.
    QWidget* layers() const;
    /// The pinned route, and the valid actions while the rules are shown.
    Marks marks() const;
    void pause();
    /// While it is off, only the game's page is shown, and the replay stands at the last turn.
    void setExplaining(bool isOn);
    /// The Explain menu then leads from the game's page to the others, which saves the row of tabs.
    void setCompact(bool compact);

signals:
    /// The tab or the layers have changed.
    void changed();
    void noted(const QString& message);
    void boardFocusRequested();

private:
    void addPage(QWidget* page, const QString& name, const QString& title, QKeyCombination key);
    void showTabBar();
    void followReplay();
    std::function<TextTable()> wholeHistory() const;
    bool copyHistory(QString (TextTable::*form)() const);

    Workspace& m_workspace;
    ReplayModel& m_replay;
    QTreeView& m_history;
    HistoryModel& m_rows;
    QTabBar* m_tabs;
    bool m_isCompact = false;
    bool m_isExplaining = true;
    QList<QWidget*> m_pages;
    QList<QAction*> m_pageActions;
    CompareView* m_compare;
    PlaybackBar* m_playbackBar;
    LayersView* m_layers;
    QAction* m_showLayers;
    QAction* m_copy;
    QAction* m_save;
};

} // namespace mazewright
