#include "app/session/activity.h"

#include "app/widgets/controls.h"
#include "core/models/game_model.h"
#include "core/models/map_model.h"

#include <QAction>
#include <QMenu>
#include <QWidget>

namespace mazewright {

QList<QAction*> Activity::menuActions() const
{
    QList<QAction*> all;
    for (const ActivityMenu& menu : menus()) {
        for (QAction* action : menu.actions) {
            if (action) {
                all += action->menu() ? action->menu()->actions() : QList{action};
            }
        }
    }
    return all;
}

KeyGroup::Binding bindingOf(QKeyCombination key, QAction* action)
{
    return {key, [action] { action->trigger(); }};
}

KeyGroup directionKeys(const QString& keys, const QString& effect, Qt::KeyboardModifiers modifiers,
                       const std::function<void(Direction)>& go, std::function<void()> ignoreRepeat,
                       const std::function<void(Direction, bool)>& hold)
{
    constexpr std::array LetterKeys{Qt::Key_A, Qt::Key_W, Qt::Key_D, Qt::Key_S};
    KeyGroup group{keys, effect, {}, std::move(ignoreRepeat), KeyGroup::Match::Place};
    for (const Direction direction : AllDirections) {
        for (const Qt::Key key : {arrowKey(direction), LetterKeys[numberOf(direction)]}) {
            group.bindings.push_back({modifiers | key, [go, direction] { go(direction); }});
            if (hold) {
                group.bindings.back().hold = std::bind_front(hold, direction);
            }
        }
    }
    return group;
}

QAction* Activity::newCloseAction(const QString& text)
{
    QAction* action = newAction(this, "close", text, {Qt::Key_Escape});
    action->setPriority(QAction::HighPriority);
    connect(action, &QAction::triggered, this, &Activity::finished);
    return action;
}

} // namespace mazewright
