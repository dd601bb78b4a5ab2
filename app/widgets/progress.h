#pragma once

#include <QSemaphore>
#include <QThreadPool>

#include <memory>
#include <optional>
#include <stop_token>

class QWidget;

namespace mazewright {

/// Blocks until `done` is released. If that takes long enough to notice, a dialog shows `label` with a moving
/// bar. False if the user cancelled.
bool waitWithProgress(QWidget& parent, const QString& label, QSemaphore& done);

/// Runs work off the GUI thread and waits for it. Cancelled work is asked to stop and left behind, so it must
/// hold its own copy of whatever it reads.
template <typename Work>
auto runCancellably(QWidget& parent, const QString& label, const Work& work)
{
    struct Shared {
        std::optional<std::invoke_result_t<Work, std::stop_token>> value;
        std::stop_source stop;
        QSemaphore done;
    };
    const auto shared = std::make_shared<Shared>();
    QThreadPool::globalInstance()->start([shared, work] {
        shared->value.emplace(work(shared->stop.get_token()));
        shared->done.release();
    });
    if (!waitWithProgress(parent, label, shared->done)) {
        shared->stop.request_stop();
        return decltype(shared->value)();
    }
    return std::move(shared->value);
}

} // namespace mazewright
