#include "app/window/window_bars.h"

#include "app/widgets/controls.h"

#include <QEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace mazewright {

namespace {

/// A null action stands for a separator.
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

QToolButton& buttonOf(const QToolBar& bar, QAction* action)
{
    return *static_cast<QToolButton*>(bar.widgetForAction(action));
}

void setBreakBefore(QMainWindow& window, QToolBar* bar, bool isWanted)
{
    if (isWanted && !window.toolBarBreak(bar)) {
        window.insertToolBarBreak(bar);
    } else if (!isWanted) {
        window.removeToolBarBreak(bar);
    }
}

} // namespace

WindowBars::WindowBars(QMainWindow& window, Buttons buttons, QAction* nextMenu)
    : QObject(&window),
      m_window(window),
      m_buttons(std::move(buttons)),
      m_nextMenu(nextMenu),
      m_mainBar(newToolBar(window, tr("Places"))),
      m_topicBar(newToolBar(window, tr("Topics"))),
      m_toolBar(newToolBar(window, tr("Tools")))
{
    for (QAction* action : m_buttons.places) {
        m_mainBar->addAction(action);
        buttonOf(*m_mainBar, action).setProperty("kind", "place");
    }
    m_mainBar->addSeparator();
    m_mainBar->addAction(m_buttons.levels);
    for (QAction* action : m_buttons.topics) {
        m_topicBar->addAction(action);
        buttonOf(*m_topicBar, action).setProperty("kind", "topic");
    }
    window.installEventFilter(this);
}

void WindowBars::show(const Activity& activity, bool isInLearn)
{
    m_hints = activity.panelHints();
    m_isInLearn = isInLearn;
    showMenus(activity);
    fill(*m_toolBar, activity.toolBarActions());
    for (QAction* action : m_toolBar->actions()) {
        if (action->priority() == QAction::HighPriority) {
            QToolButton& button = buttonOf(*m_toolBar, action);
            button.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            button.setPopupMode(action->menu() ? QToolButton::InstantPopup : QToolButton::DelayedPopup);
        }
    }
    arrange();
}

void WindowBars::showMenus(const Activity& activity)
{
    for (QMenu* menu : m_menus) {
        fill(*menu, {});
        m_window.menuBar()->removeAction(menu->menuAction());
        menu->deleteLater(); // One of its own actions may have changed the mode.
    }
    m_menus.clear();
    for (const ActivityMenu& wanted : activity.menus()) {
        QMenu* menu = m_menus.emplace_back(new QMenu(wanted.title, &m_window));
        fill(*menu, wanted.actions);
        m_window.menuBar()->insertMenu(m_nextMenu, menu);
    }
}

void WindowBars::fillMainBar()
{
    const auto offer = [this](QAction* action, bool isWanted) {
        if (!isWanted) {
            m_mainBar->removeAction(action);
        } else if (!m_mainBar->actions().contains(action)) {
            m_mainBar->addAction(action);
        }
    };
    offer(m_buttons.presentation, m_isInLearn && !m_look.isCompact);
    if (QWidget* button = m_mainBar->widgetForAction(m_buttons.presentation)) {
        static_cast<QToolButton*>(button)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    for (QAction* action : m_buttons.files) {
        offer(action, m_hints.hasFileButtons);
    }
}

void WindowBars::setLook(const WindowLook& look)
{
    m_look = look;
    arrangeSoon();
}

bool WindowBars::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        arrangeSoon();
    }
    return false;
}

/// A bar that changes while it is being laid out misplaces its overflow button.
void WindowBars::arrangeSoon()
{
    QMetaObject::invokeMethod(this, &WindowBars::arrange, Qt::QueuedConnection);
}

void WindowBars::arrange()
{
    fillMainBar();
    const auto style = m_look.isCompact ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon;
    for (QAction* action : m_buttons.places + QList{m_buttons.levels}) {
        buttonOf(*m_mainBar, action).setToolButtonStyle(style);
    }
    m_topicBar->setToolButtonStyle(style);

    const bool hasTools = !m_toolBar->actions().isEmpty() && !(m_look.isCompact && m_hints.isToolBarOptional);
    m_mainBar->setVisible(!m_look.isPresenting);
    m_topicBar->setVisible(!m_look.isPresenting && m_isInLearn);
    m_toolBar->setVisible(!m_look.isPresenting && hasTools);
    setBreakBefore(m_window, m_topicBar, m_isInLearn);
    const QToolBar* neighbour = m_isInLearn ? m_topicBar : m_mainBar;
    setBreakBefore(m_window, m_toolBar,
                   neighbour->sizeHint().width() + m_toolBar->sizeHint().width() > m_window.width());
}

} // namespace mazewright
