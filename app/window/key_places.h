#pragma once

#include <QKeyEvent>
#include <QObject>

namespace mazewright {

/// The key that an American keyboard has where this one was pressed, for the letters and the digits. For any
/// other, and for an event without a scan code, it is the event's own key.
Qt::Key keyAtPlaceOf(const QKeyEvent& event);
/// The same, but only where the layout has no Latin letter or digit of its own, as in Russian, or in the top
/// row of a French keyboard.
Qt::Key latinKeyOf(const QKeyEvent& event);

/// Makes shortcuts with Ctrl or Alt work under any layout, by sending a press that nothing took once more as
/// its Latin key. It is installed on the application.
class LatinShortcuts : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace mazewright
