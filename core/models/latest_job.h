#pragma once

#include "core/base/cancellation.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

#include <functional>
#include <optional>
#include <stop_token>

namespace mazewright {

/// Runs work off the GUI thread, one job at a time. A newer job cancels the one before it, and only the
/// newest one's result is delivered, on the thread that owns this object.
template <typename Value>
class LatestJob {
public:
    /// It must hold its own snapshot of whatever it reads.
    using Work = std::function<Value(const std::stop_token&)>;

    explicit LatestJob(std::function<void(Value)> deliver) : m_deliver(std::move(deliver))
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { finished(); });
    }
    ~LatestJob() { cancel(); }

    void start(Work work)
    {
        cancel();
        m_waiting = std::move(work);
        if (!m_running) {
            launch();
        }
    }

    /// A job that was cancelled counts until it has ended.
    bool isRunning() const { return m_running; }

    void cancel()
    {
        m_waiting = nullptr;
        m_stop.request_stop();
    }

private:
    void launch()
    {
        m_running = true;
        m_stop = {};
        const auto run = [work = m_waiting, stop = m_stop.get_token()] {
            return unlessCancelled(work, stop);
        };
        m_waiting = nullptr;
        m_watcher.setFuture(QtConcurrent::run(&m_pool, run));
    }

    void finished()
    {
        m_running = false;
        std::optional<Value> value = m_watcher.future().takeResult();
        if (m_waiting) {
            launch();
        } else if (!m_stop.stop_requested()) {
            Q_ASSERT(value);
            m_deliver(std::move(*value));
        }
    }

    std::function<void(Value)> m_deliver;
    QFutureWatcher<std::optional<Value>> m_watcher;
    std::stop_source m_stop;
    Work m_waiting;
    bool m_running = false;
    // Its own, so that no other kind of job can keep this one waiting. As it goes, it waits for the last job.
    QThreadPool m_pool;
};

} // namespace mazewright
