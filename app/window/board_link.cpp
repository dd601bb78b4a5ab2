#include "app/window/board_link.h"

#include "app/board/board.h"
#include "app/session/workspace.h"

#include <QAction>

namespace mazewright {
namespace {

/// The shortcuts that work only while the board has the focus. Like its other keys, they ignore repeats.
KeyGroup letterShortcutsOf(Activity& activity)
{
    KeyGroup group{.ignoreRepeat = [] {}};
    for (QAction* action : activity.menuActions()) {
        if (action->shortcutContext() == Qt::WidgetShortcut) {
            for (const QKeySequence& keys : action->shortcuts()) {
                group.bindings.push_back({keys[0], [action, &activity] {
                                              if (action->isEnabled()) {
                                                  action->trigger();
                                              } else if (!action->statusTip().isEmpty()) {
                                                  emit activity.noted(action->statusTip());
                                              }
                                          }});
            }
        }
    }
    return group;
}

} // namespace

BoardLink::BoardLink(Board& board, const Workspace& workspace) : m_board(board), m_workspace(workspace)
{
    board.installEventFilter(this);
    connect(&board, &Board::pressed, this,
            [this](Cell cell, Qt::MouseButton button) { m_activity->press(cell, button); });
    connect(&board, &Board::dragged, this, [this](Cell cell) { m_activity->drag(cell); });
    connect(&board, &Board::released, this, [this] { m_activity->release(); });
    connect(&board, &Board::hoverChanged, this, [this] { m_activity->hover(m_board.hoveredCell()); });
    connect(&workspace, &Workspace::shownMapChanged, this, &BoardLink::showModels);
    connect(&workspace, &Workspace::testBegan, this, [this] { m_placeBeforeTest = m_board.place(); });
    connect(&workspace, &Workspace::testEnded, this, [this] { m_board.setPlace(m_placeBeforeTest); });
}

BoardLink::~BoardLink()
{
    m_board.setModels(nullptr, nullptr);
}

void BoardLink::setActivity(Activity& activity)
{
    if (m_activity) {
        m_activity->disconnect(this);
        m_activity->leave();
    }
    m_activity = &activity;
    m_keys = activity.boardKeys();
    m_keys.push_back(letterShortcutsOf(activity));
    connect(&activity, &Activity::changed, this, &BoardLink::showActivity);
    connect(&activity, &Activity::revealRequested, this, [this](Cell cell) { m_board.reveal(cell); });
    activity.hover(m_board.hoveredCell());
    showActivity();
}

void BoardLink::showModels()
{
    m_board.setModels(m_activity->map() ? m_activity->map() : &m_workspace.shownMap(), m_activity->game(),
                      m_activity->rival());
}

void BoardLink::showActivity()
{
    showModels();
    m_board.setMarks(m_activity->marks());
    // Qt passes the change on to a screen reader, which speaks it while the board has the focus.
    if (const QString announcement = m_activity->announcement();
        announcement != m_board.accessibleDescription()) {
        m_board.setAccessibleDescription(announcement);
    }
}

bool BoardLink::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        return pressKey(static_cast<QKeyEvent&>(*event));
    }
    if (event->type() == QEvent::KeyRelease) {
        const auto& release = static_cast<QKeyEvent&>(*event);
        m_repeats.noteRelease(release);
        if (release.key() == Qt::Key_Shift) {
            m_activity->release();
        }
    } else if (event->type() == QEvent::FocusOut) {
        m_activity->release();
    }
    return false;
}

bool BoardLink::pressKey(const QKeyEvent& event)
{
    // Some layouts type # with AltGr, and the keypad has arrows and a full stop of its own.
    const QKeyCombination pressed(event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier),
                                  static_cast<Qt::Key>(event.key()));
    for (const KeyGroup& group : m_keys) {
        const auto binding = std::ranges::find(group.bindings, pressed, &KeyGroup::Binding::key);
        if (binding != group.bindings.end()) {
            // A copy, as the key may change the mode and with it the keys.
            const auto effect =
                group.ignoreRepeat && m_repeats.isRepeat(event) ? group.ignoreRepeat : binding->run;
            effect();
            return true;
        }
    }
    return false;
}

} // namespace mazewright
