#include "app/activity.h"

#include <QMenu>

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

} // namespace mazewright
