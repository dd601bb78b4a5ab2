#pragma once

#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>

namespace mazewright {

/// Leaves plain keys to an open menu. Qt would first match them with the letter shortcuts that the menus
/// list, and H would give a hint rather than choose High Contrast. It is installed on the application.
class MenuKeyGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride &&
            (qobject_cast<QMenu*>(watched) || qobject_cast<QMenuBar*>(watched)) &&
            !static_cast<QKeyEvent*>(event)->modifiers().testAnyFlags(Qt::ControlModifier |
                                                                      Qt::AltModifier)) {
            event->accept();
            return true;
        }
        return false;
    }
};

} // namespace mazewright
