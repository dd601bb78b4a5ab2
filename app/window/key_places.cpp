#include "app/window/key_places.h"

#include <QApplication>
#include <QWidget>
#include <QWindow>

namespace mazewright {

Qt::Key keyAtPlaceOf(const QKeyEvent& event)
{
    // The scan codes of X11 and Wayland, from 10 on.
    constexpr quint32 FirstCode = 10;
    constexpr std::string_view Places = "1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const quint32 index = event.nativeScanCode() - FirstCode;
    if (index >= Places.size()) {
        return static_cast<Qt::Key>(event.key());
    }
    // A letter where an American keyboard has none is at no letter's place.
    const bool isLetter = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z;
    return Places[index] != ' ' ? static_cast<Qt::Key>(Places[index])
           : isLetter           ? Qt::Key_unknown
                                : static_cast<Qt::Key>(event.key());
}

Qt::Key latinKeyOf(const QKeyEvent& event)
{
    const Qt::Key place = keyAtPlaceOf(event);
    const bool isDigitsPlace = place >= Qt::Key_0 && place <= Qt::Key_9;
    const bool isForeign =
        event.key() > Qt::Key_AsciiTilde && (event.key() < Qt::Key_Escape || event.key() == Qt::Key_unknown);
    return isDigitsPlace || (isForeign && place != Qt::Key_unknown) ? place
                                                                    : static_cast<Qt::Key>(event.key());
}

bool LatinShortcuts::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !event->spontaneous() || !watched->isWindowType()) {
        return false;
    }
    const auto& press = static_cast<const QKeyEvent&>(*event);
    const Qt::Key latin = latinKeyOf(press);
    // AltGr types characters, and comes as GroupSwitchModifier.
    if (latin == press.key() || !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    QWidget* receiver =
        QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
    QKeyEvent again(QEvent::KeyPress, latin, press.modifiers() & ~Qt::GroupSwitchModifier, QString(),
                    press.isAutoRepeat());
    return receiver && QCoreApplication::sendEvent(receiver, &again);
}

} // namespace mazewright
