#pragma once

#include <QObject>

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace mazewright {

class Activity;

/// The menus and the tool bar that belong to the current activity. The actions of the others are in no menu
/// and no bar, so their shortcuts are dead.
class ActivityBars {
public:
    /// The menus go before `nextMenu` in the window's menu bar, and the tool bar after those that exist.
    ActivityBars(QMainWindow& window, QAction* nextMenu);

    void show(const Activity& activity);
    /// Gives the tool bar a row of its own.
    void setNarrow(bool isNarrow);

private:
    QMainWindow& m_window;
    QAction* m_nextMenu;
    QList<QMenu*> m_menus;
    QToolBar* m_toolBar;
    bool m_isNarrow = false;
    bool m_isOptional = false;
};

} // namespace mazewright
