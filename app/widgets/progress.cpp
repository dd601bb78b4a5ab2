#include "app/widgets/progress.h"

#include "app/widgets/controls.h"

#include <QCoreApplication>
#include <QEvent>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QLabel>
#include <QProgressDialog>
#include <QSemaphore>
#include <QTimer>
#include <QtConcurrentRun>

namespace mazewright {
namespace {

/// Keeps Esc and the window's close button from ending a dialog.
class StaysOpen : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::Close && event->type() != QEvent::KeyPress) {
            return false;
        }
        event->ignore();
        return true;
    }
};

} // namespace

bool waitWithProgress(QWidget& parent, const QString& label, std::function<void()> work,
                      Cancelling cancelling)
{
    // Most work ends within this time, and then no event is handled in the middle of the caller.
    constexpr int BlockingMs = 30;
    constexpr int UnnoticedMs = 250;
    const auto done = std::make_shared<QSemaphore>();
    const QFuture<void> future = QtConcurrent::run([work = std::move(work), done] {
        work();
        done->release();
    });
    if (done->tryAcquire(1, BlockingMs)) {
        return true;
    }

    // A dialog that flashed up would be worse than a short wait, in which the window paints but takes no
    // input.
    QFutureWatcher<void> watcher;
    QEventLoop quietWait;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &quietWait, &QEventLoop::quit);
    watcher.setFuture(future);
    QTimer::singleShot(UnnoticedMs, &quietWait, &QEventLoop::quit);
    quietWait.exec(QEventLoop::ExcludeUserInputEvents);
    if (done->available() > 0) {
        return true;
    }

    QProgressDialog dialog(&parent);
    dialog.setWindowTitle(QCoreApplication::translate("Progress", "Mazewright"));
    dialog.setLabel(newLabel(label));
    dialog.setRange(0, 0);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    if (cancelling == Cancelling::Offered) {
        return dialog.exec() == QDialog::Accepted;
    }
    dialog.setCancelButton(nullptr);
    dialog.installEventFilter(new StaysOpen(&dialog));
    dialog.exec();
    // The end of the application closes any dialog, but the work still uses what the caller lent it.
    done->acquire();
    return true;
}

} // namespace mazewright
