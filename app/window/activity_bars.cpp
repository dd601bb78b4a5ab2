#include "app/window/activity_bars.h"

#include "app/session/activity.h"
#include "app/widgets/controls.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace mazewright {
namespace {

template <typename MenuOrBar>
void fill(MenuOrBar& target, const QList<QAction*>& actions)
{
    for (QAction* old : target.actions()) {
        target.removeAction(old);
        if (old->isSeparator()) {
            old->deleteLater();
        }
    }
    for (QAction* action : actions) {
        if (action) {
            target.addAction(action);
        } else {
            target.addSeparator();
        }
    }
}

} // namespace

ActivityBars::ActivityBars(QMainWindow& window, QAction* nextMenu)
    : m_window(window), m_nextMenu(nextMenu), m_toolBar(newToolBar(window, QObject::tr("Tools")))
{
}

void ActivityBars::show(const Activity& activity)
{
    for (QMenu* menu : m_menus) {
        fill(*menu, {});
        m_window.menuBar()->removeAction(menu->menuAction());
        menu->deleteLater(); // one of its own actions may have changed the mode
    }
    m_menus.clear();
    for (const ActivityMenu& wanted : activity.menus()) {
        QMenu* menu = m_menus.emplace_back(new QMenu(wanted.title, &m_window));
        fill(*menu, wanted.actions);
        m_window.menuBar()->insertMenu(m_nextMenu, menu);
    }
    fill(*m_toolBar, activity.toolBarActions());
    m_isOptional = activity.panelHints().isToolBarOptional;
    setNarrow(m_isNarrow);
    for (QAction* action : m_toolBar->actions()) {
        if (action->priority() == QAction::HighPriority) {
            auto* button = static_cast<QToolButton*>(m_toolBar->widgetForAction(action));
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button->setPopupMode(action->menu() ? QToolButton::InstantPopup : QToolButton::DelayedPopup);
        }
    }
}

void ActivityBars::setNarrow(bool isNarrow)
{
    m_isNarrow = isNarrow;
    // By its height, as Presentation is what hides and shows tool bars.
    m_toolBar->setMaximumHeight(isNarrow && m_isOptional ? 0 : QWIDGETSIZE_MAX);
    if (isNarrow) {
        m_window.insertToolBarBreak(m_toolBar);
    } else {
        m_window.removeToolBarBreak(m_toolBar);
    }
}

} // namespace mazewright
