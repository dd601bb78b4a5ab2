#include "app/widgets/progress.h"

#include "app/widgets/controls.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDialog>
#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>
#include <QWidget>

namespace mazewright {

bool waitWithProgress(QWidget& parent, const QString& label, QSemaphore& done)
{
    constexpr int BlockingMs = 30;
    constexpr int UnnoticedMs = 250;
    constexpr int PollMs = 10;
    if (done.tryAcquire(1, BlockingMs)) {
        return true;
    }
    // A dialog that flashed up would be worse than a short wait, in which the window paints but takes no
    // input.
    QEventLoop waiting;
    QTimer quietPoll;
    quietPoll.callOnTimeout([&, deadline = QDeadlineTimer(UnnoticedMs)] {
        if (done.available() > 0 || deadline.hasExpired()) {
            waiting.quit();
        }
    });
    quietPoll.start(PollMs);
    waiting.exec(QEventLoop::ExcludeUserInputEvents);
    quietPoll.stop();
    if (done.tryAcquire()) {
        return true;
    }
    QProgressDialog dialog(&parent);
    dialog.setWindowTitle(QCoreApplication::translate("Progress", "Mazewright"));
    dialog.setLabel(newLabel(label));
    dialog.setRange(0, 0);
    QTimer poll;
    poll.callOnTimeout([&] {
        if (done.tryAcquire()) {
            dialog.accept();
        }
    });
    poll.start(PollMs);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace mazewright
