#include "app/window/board_link.h"

#include "app/board/board.h"
#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "app/window/key_places.h"
#include "core/map/board_now.h"
#include "core/text/surroundings_text.h"

#include <QAction>

namespace mazewright {
namespace {

/// The keys of an action that work only while the board has the focus.
KeyGroup boardKeysFor(QAction* action, Activity& activity)
{
    const auto trigger = [action, &activity] {
        if (action->isEnabled()) {
            action->trigger();
        } else if (!action->statusTip().isEmpty()) {
            emit activity.noted(action->statusTip());
        }
    };
    KeyGroup group;
    for (const QKeySequence& keys : boardKeysOf(action)) {
        group.bindings.push_back({keys[0], trigger});
    }
    if (!action->autoRepeat()) {
        group.ignoreRepeat = [] {};
    }
    return group;
}

} // namespace

BoardLink::BoardLink(Board& board, const Workspace& workspace)
    : m_board(board), m_workspace(workspace), m_announcer(*board.viewport())
{
    board.installEventFilter(this);
    takePointerOf(board);
    connect(&workspace, &Workspace::shownMapChanged, this, &BoardLink::showModels);
    connect(&workspace, &Workspace::testBegan, this, [this] { m_placeBeforeTest = m_board.place(); });
    connect(&workspace, &Workspace::testEnded, this, [this] { m_board.setPlace(m_placeBeforeTest); });
}

void BoardLink::takePointerOf(Board& board)
{
    connect(&board, &Board::pressed, this,
            [this](Cell cell, Qt::MouseButton button) { m_activity->press(cell, button); });
    connect(&board, &Board::dragged, this, [this](Cell cell) { m_activity->drag(cell); });
    connect(&board, &Board::released, this, [this] { m_activity->release(); });
    connect(&board, &Board::hoverChanged, this, [this, &board] {
        if (&board == &m_board) {
            m_activity->hover(board.hoveredCell());
        } else {
            m_activity->hoverOnOther(board.hoveredCell());
        }
    });
}

BoardLink::~BoardLink()
{
    m_board.setModels(nullptr, nullptr);
}

void BoardLink::setActivity(Activity& activity)
{
    if (m_activity) {
        letGo();
        m_activity->disconnect(this);
        m_activity->leave();
    }
    m_activity = &activity;
    bindKeys();

    connect(&activity, &Activity::revealRequested, this, [this](Cell cell) { m_board.reveal(cell); });
    activity.hover(m_board.hoveredCell());
}

void BoardLink::bindKeys()
{
    m_keys = m_activity->boardKeys();
    for (QAction* action : m_activity->menuActions()) {
        m_keys.push_back(boardKeysFor(action, *m_activity));
    }
}

void BoardLink::letGo()
{
    if (m_hold) {
        m_hold(false);
        m_hold = nullptr;
    }
}

void BoardLink::showModels()
{
    m_board.setFollowsPlayer(m_content.wantsCloseUp);
    m_board.setShowsRulers(m_content.showsRulers);
    m_board.setModels(m_content.map ? m_content.map : &m_workspace.shownMap(), m_content.game,
                      m_content.rival);
}

void BoardLink::show(BoardContent content)
{
    const QString announcement = content.announcement;
    const QString news = content.news.value_or(announcement);
    const bool isNews = news != m_content.news.value_or(m_content.announcement);
    Marks marks = std::move(content.marks);
    m_content = std::move(content);
    showModels();
    m_board.setMarks(std::move(marks));
    if (announcement != m_board.accessibleDescription()) {
        m_board.setAccessibleDescription(announcement);
        if (m_board.hasFocus() || isNews) {
            m_announcer.sayStatus(m_board.hasFocus() ? announcement : news);
        }
    }
}

QString BoardLink::surroundings() const
{
    const GameModel* game = m_content.game && m_content.game->maze() ? m_content.game : nullptr;
    const std::optional<Cell> cell = game ? game->state().here.cell : m_content.focusCell;
    if (!cell) {
        return {};
    }
    const Draft draft = game ? draftNow(m_board.draft(), *game->maze(), game->state().here) : m_board.draft();
    return SurroundingsText::describe(draft, *cell, game ? game->hiddenCells() : hidesNothing);
}

bool BoardLink::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        return pressKey(static_cast<QKeyEvent&>(*event));
    }
    if (event->type() == QEvent::KeyRelease) {
        const auto& release = static_cast<QKeyEvent&>(*event);
        m_repeats.noteRelease(release);
        if (release.key() == m_heldKey && !release.isAutoRepeat()) {
            letGo();
        }
        if (release.key() == Qt::Key_Shift) {
            m_activity->release();
        }
    } else if (event->type() == QEvent::FocusIn && m_activity) {
        m_announcer.sayNote(m_board.accessibleName() + '.');
        m_announcer.sayStatus(m_content.announcement);
    } else if (event->type() == QEvent::FocusOut) {
        letGo();
        m_activity->release();
    }
    return false;
}

bool BoardLink::pressKey(const QKeyEvent& event)
{
    // Some layouts type # with AltGr, and the keypad has arrows and a full stop of its own.
    const Qt::KeyboardModifiers modifiers =
        event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    const auto key = static_cast<Qt::Key>(event.key());
    // On a French keyboard a digit is typed with Shift.
    const bool isDigit = key >= Qt::Key_0 && key <= Qt::Key_9;
    const QKeyCombination typed = (isDigit ? modifiers & ~Qt::ShiftModifier : modifiers) | key;
    const QKeyCombination latin = modifiers | latinKeyOf(event);
    using enum KeyGroup::Match;
    return runBinding(event, event.keyCombination(), Step) || runBinding(event, typed, Step) ||
           runBinding(event, latin, Step) || runBinding(event, modifiers | keyAtPlaceOf(event), Place) ||
           runBinding(event, typed, Character) || runBinding(event, latin, Character);
}

bool BoardLink::runBinding(const QKeyEvent& event, QKeyCombination pressed, KeyGroup::Match match)
{
    for (const KeyGroup& group : m_keys) {
        const auto binding = std::ranges::find(group.bindings, pressed, &KeyGroup::Binding::key);
        if (group.match == match && binding != group.bindings.end() &&
            (!binding->applies || binding->applies())) {
            const bool isIgnored = group.ignoreRepeat && m_repeats.isRepeat(event);
            letGo();
            m_heldKey = event.key();
            m_hold = binding->hold;
            if (m_hold) {
                m_hold(true);
            }
            // A copy, as the key may change the mode and with it the keys.
            const auto effect = isIgnored ? group.ignoreRepeat : binding->run;
            effect();
            if (!isIgnored && m_board.hasFocus()) { // a key that changed nothing is answered too
                m_announcer.sayStatus(m_content.announcement);
            }
            return true;
        }
    }
    return false;
}

} // namespace mazewright
