#pragma once

#include "core/platform/child_process.h"
#include "core/runner/launch.h"
#include "core/runner/referee.h"
#include "core/runner/trace.h"

#include <QStringDecoder>
#include <QTimer>

namespace mazewright {

/// Lets one process play its games on a map. It never waits for the program: all happens in the event loop.
/// Destroying it ends the program.
class ProgramRun : public QObject {
    Q_OBJECT

public:
    /// What becomes of the program's standard error.
    enum class Errors {
        /// It is this process's own.
        PassThrough,
        /// It comes as `errorText`. The program gets no open file of this process, which it could empty.
        Relay,
        /// It goes into the `trace`.
        Collect,
    };

    /// The time that Code's program has to load one library.
    static constexpr int ImportSeconds = 120;

    /// Those of a program that is run from its text, as Code and marking do.
    static Referee::Terms termsForSource();

    ProgramRun(const Launch& launch, const Maze& maze, const Referee::Terms& terms, Errors errors);

    /// Ends the program now. The game may be left without an outcome.
    void finish();

    const Referee& referee() const { return m_referee; }
    bool isFinished() const { return m_isFinished; }
    /// A clause, if the program could not be started. There is no outcome then.
    const QString& failure() const { return m_failure; }
    /// Whether it was ended by the limit on the whole run.
    bool isOverdue() const { return m_isOverdue; }
    /// What a Python program has reported, and its standard error if that is collected.
    const Trace& trace() const { return m_trace; }

signals:
    /// There are new turns, or new errors.
    void progressed();
    void errorText(const QString& text);
    /// A game is over, and the referee is about to start the next. After the last one comes `finished`.
    void nextGameDue();
    void finished();

private:
    void readReplies();
    void takeOutput(const QByteArray& output);
    void followProgress();
    void endAsOverdue();
    void collectErrors();
    void relayErrors();
    void startClock(double seconds);
    void sendLines();
    void playOn();
    void followExit(int status, QProcess::ExitStatus how);

    Referee m_referee;
    Trace m_trace;
    QString m_failure;
    bool m_isFinished = false;
    bool m_isOverdue = false;
    /// The referee's, when the clock was last started for a reply.
    std::int64_t m_timedProgress = 0;
    QTimer m_clock;
    QStringDecoder m_errorDecoder{QStringDecoder::Utf8};
    /// It keeps the temporary folders until the process has ended.
    std::optional<Launch> m_launch;
    ChildProcess m_process;
};

} // namespace mazewright
