#include "app/window/drop_target.h"

#include "editor/clipboard.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QWidget>

namespace mazewright {
namespace {

QString droppedFile(const QMimeData& data)
{
    return data.urls().size() == 1 ? data.urls().front().toLocalFile() : QString();
}

bool canBeOpened(const QMimeData& data)
{
    return data.hasUrls() ? !droppedFile(data).isEmpty() : data.hasText() || data.hasImage();
}

} // namespace

DropTarget::DropTarget(QWidget& window) : QObject(&window)
{
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool DropTarget::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto& drop = static_cast<QDropEvent&>(*event);
    const QMimeData& data = *drop.mimeData();
    if (event->type() == QEvent::DragEnter) {
        if (canBeOpened(data)) {
            drop.acceptProposedAction();
        }
    } else if (const QString path = droppedFile(data); !path.isEmpty()) {
        QTimer::singleShot(0, this, [this, path] { emit fileDropped(MapSource(path)); });
    } else {
        QTimer::singleShot(0, this,
                           [this, bytes = clipboard::bytesOf(&data)] { emit contentDropped(bytes); });
    }
    return true;
}

} // namespace mazewright
