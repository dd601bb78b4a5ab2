#include "core/runner/program_run.h"

#include <Qt>

#include <cmath>

namespace mazewright {
namespace {

constexpr qsizetype MaxErrorBytes = 16'000;
// After its last line a program may want to save something.
constexpr int ExitGraceMs = 1000;

} // namespace

ProgramRun::ProgramRun(const QStringList& command, const Maze& maze, const Referee::Terms& terms,
                       Errors errors)
    : m_referee(maze, terms)
{
    m_clock.setSingleShot(true);
    m_clock.callOnTimeout(this, [this] {
        m_referee.noteTimeout();
        finish();
    });
    m_process.setProcessChannelMode(errors == Errors::PassThrough ? QProcess::ForwardedErrorChannel
                                                                  : QProcess::SeparateChannels);
    connect(&m_process, &QProcess::started, this, &ProgramRun::sendLines);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &ProgramRun::readReplies);
    connect(&m_process, &QProcess::finished, this, &ProgramRun::followExit);
    connect(&m_process, &QProcess::readyReadStandardError, this, [this] {
        m_errors = (m_errors + m_process.readAllStandardError()).right(MaxErrorBytes);
        emit progressed();
    });
    // Queued, as it may come before anyone has had the chance to listen.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, program = command.front()](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                m_failure = tr("“%1” cannot be started; check its name and that it may be executed, and put "
                               "an interpreter such as python3 before a script")
                                .arg(program);
                finish();
            }
        },
        Qt::QueuedConnection);
    m_process.start(command.front(), command.sliced(1));
}

void ProgramRun::readReplies()
{
    const QByteArray output = m_process.readAllStandardOutput();
    if (m_referee.outcome()) {
        return;
    }
    m_referee.take(output);
    sendLines();
    emit progressed();
}

void ProgramRun::sendLines()
{
    for (QByteArray lines = m_referee.takeLines(); !lines.isEmpty(); lines = m_referee.takeLines()) {
        m_process.write(lines);
        m_clock.start(static_cast<int>(std::ceil(m_referee.secondsAllowed() * 1000)));
        m_referee.noteBacklog(m_process.bytesToWrite());
        m_referee.take({});
    }
    if (m_referee.outcome()) {
        m_process.closeWriteChannel();
        m_clock.start(m_referee.outcome() == Referee::Outcome::BadReply ? 0 : ExitGraceMs);
    }
}

void ProgramRun::followExit(int status, QProcess::ExitStatus how)
{
    m_referee.take(m_process.readAllStandardOutput());
    m_referee.noteExit(how == QProcess::CrashExit ? tr("crashed") : tr("ended with status %1").arg(status));
    finish();
}

void ProgramRun::finish()
{
    if (!std::exchange(m_isFinished, true)) {
        m_clock.stop();
        m_process.end();
        emit finished();
    }
}

} // namespace mazewright
