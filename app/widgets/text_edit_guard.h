#pragma once

#include <QEvent>
#include <QObject>
#include <QPointer>
#include <QWidget>

namespace mazewright {

/// Keeps every text edit, those in Qt's own dialogs included, clear of two faults in Qt 6.4. It is installed
/// on the application.
///
/// A paste reads the first of the clipboard's formats, and crashes if there is none. And a drag out of the
/// text scrolls by a timer, without any pause, until the button is released: for ever, if a dialog takes the
/// release.
class TextEditGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void endDrag();

    /// The viewport in which the left button is down.
    QPointer<QWidget> m_dragged;
};

} // namespace mazewright
