#include "app/widgets/progress.h"

#include "app/widgets/controls.h"

#include <QCoreApplication>
#include <QDialog>
#include <QProgressDialog>
#include <QTimer>
#include <QWidget>

namespace mazewright {

bool waitWithProgress(QWidget& parent, const QString& label, QSemaphore& done)
{
    constexpr int UnnoticedMs = 250;
    constexpr int PollMs = 20;
    if (done.tryAcquire(1, UnnoticedMs)) {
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
