#pragma once

#include "app/session/activity.h"

#include <QList>
#include <QObject>

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace mazewright {

/// The tool bars, and the menus that belong to the current activity. The actions of the other activities are
/// in no menu and no bar, so their shortcuts are dead.
class WindowBars : public QObject {
    Q_OBJECT

public:
    /// The buttons that are the window's own.
    struct Buttons {
        QList<QAction*> places;
        QList<QAction*> topics;
        QAction* levels = nullptr;
        QList<QAction*> files;
        QAction* presentation = nullptr;
    };

    /// An activity's menus go before `nextMenu` in the window's menu bar.
    WindowBars(QMainWindow& window, Buttons buttons, QAction* nextMenu);

    void show(const Activity& activity, bool isInLearn);
    void setLook(const WindowLook& look);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMenus(const Activity& activity);
    void fillMainBar();
    void arrangeSoon();
    /// The tools get a row of their own where they do not fit beside the others.
    void arrange();

    QMainWindow& m_window;
    Buttons m_buttons;
    QAction* m_nextMenu;
    QList<QMenu*> m_menus;
    QToolBar* m_mainBar;
    QToolBar* m_topicBar;
    QToolBar* m_toolBar;
    WindowLook m_look;
    PanelHints m_hints;
    bool m_isInLearn = false;
};

} // namespace mazewright
