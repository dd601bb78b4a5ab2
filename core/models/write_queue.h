#pragma once

#include <QObject>
#include <QThreadPool>

#include <utility>

namespace mazewright {

/// Writes files off the GUI thread, in the order in which that was asked for. A write cannot be cancelled, so
/// what is on the disk is always known.
class WriteQueue : public QObject {
public:
    WriteQueue() { m_thread.setMaxThreadCount(1); }
    ~WriteQueue() override { finish(); }

    /// `write()` must hold its own copy of what it writes. Its result goes to `report`, on this object's
    /// thread.
    template <typename Write, typename Report>
    void add(Write write, Report report)
    {
        m_thread.start([this, write = std::move(write), report = std::move(report)]() mutable {
            QMetaObject::invokeMethod(this, [report, result = write()] { report(result); });
        });
    }

    bool isBusy() const { return m_thread.activeThreadCount() > 0; }
    /// Waits until all has been written.
    void finish() { m_thread.waitForDone(); }

private:
    QThreadPool m_thread;
};

} // namespace mazewright
