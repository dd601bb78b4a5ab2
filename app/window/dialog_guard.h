#pragma once

#include <QObject>

namespace mazewright {

/// Looks after every dialog as it is shown, Qt's own included: it is made to fit the screen, and a file
/// dialog to take a typed path. It is installed on the application.
class DialogGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

/// The largest window that fits the widget's screen together with its frame.
QSize roomOnScreenFor(const QWidget& window);

} // namespace mazewright
