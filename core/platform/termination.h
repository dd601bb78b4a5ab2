#pragma once

#include <QObject>
#include <QSocketNotifier>

namespace mazewright::platform {

/// Gives the window a last word when it is told to end by a signal, or loses its display at a logout. There
/// must be only one.
class Termination : public QObject {
    Q_OBJECT

public:
    Termination();
    ~Termination() override;

signals:
    /// The process ends as soon as this returns.
    void ending();

private:
    QSocketNotifier m_notifier{QSocketNotifier::Read};
};

/// Whether a process with that id runs on this machine.
bool isProcessAlive(qint64 id);

} // namespace mazewright::platform
