#pragma once

#include "core/files/map_file.h"

#include <QObject>

namespace mazewright {

/// Makes a window accept one file, a text or a picture that is dropped on it.
class DropTarget : public QObject {
    Q_OBJECT

public:
    /// The window owns it.
    explicit DropTarget(QWidget& window);

signals:
    // These come after the drop has ended, so that a question does not keep the file manager waiting.
    void fileDropped(const MapSource& source);
    void contentDropped(const QByteArray& bytes);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace mazewright
