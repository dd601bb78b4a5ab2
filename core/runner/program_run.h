#pragma once

#include "core/platform/child_process.h"
#include "core/runner/referee.h"

#include <QTimer>

namespace mazewright {

/// Lets a program play one game. It never waits for the program: all happens in the event loop. Destroying it
/// ends the program.
class ProgramRun : public QObject {
    Q_OBJECT

public:
    enum class Errors { PassThrough, Collect };

    /// `command` is the program and its arguments. No shell is involved.
    ProgramRun(const QStringList& command, const Maze& maze, const Referee::Terms& terms, Errors errors);

    const Referee& referee() const { return m_referee; }
    bool isFinished() const { return m_isFinished; }
    /// A clause, if the program could not be started. There is no outcome then.
    const QString& failure() const { return m_failure; }
    /// The end of what the program has written to its standard error, if that is collected.
    QString errorText() const { return QString::fromUtf8(m_errors); }

signals:
    /// There are new turns, or new errors.
    void progressed();
    void finished();

private:
    void readReplies();
    void sendLines();
    void followExit(int status, QProcess::ExitStatus how);
    void finish();

    Referee m_referee;
    QByteArray m_errors;
    QString m_failure;
    bool m_isFinished = false;
    QTimer m_clock;
    ChildProcess m_process;
};

} // namespace mazewright
