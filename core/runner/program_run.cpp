#include "core/runner/program_run.h"

#include <Qt>

#include <cmath>

namespace mazewright {

ProgramRun::ProgramRun(const Launch& launch, const Maze& maze, const Referee::Terms& terms, Errors errors)
    : m_referee(maze, terms), m_launch(launch)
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
    connect(&m_process, &QProcess::readyReadStandardError, this,
            errors == Errors::Relay ? &ProgramRun::relayErrors : &ProgramRun::collectErrors);
    if (errors == Errors::Relay) {
        m_process.withholdOpenFiles();
    }
    // Queued, as it may come before anyone has had the chance to listen.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, program = launch.command.front()](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                m_failure = Launch::whyNotStarted(program);
                finish();
            }
        },
        Qt::QueuedConnection);
    m_process.setProcessEnvironment(launch.fullEnvironment(terms.episodes.has_value()));
    m_process.setWorkingDirectory(launch.folder);
    m_process.start(launch.command.front(), launch.command.sliced(1));
}

void ProgramRun::readReplies()
{
    const QByteArray output = m_process.readAllStandardOutput();
    if (m_referee.outcome() || m_isFinished) {
        return;
    }
    m_referee.take(output);
    playOn();
    sendLines();
    emit progressed();
}

void ProgramRun::collectErrors()
{
    const bool wasImporting = m_trace.isImporting();
    const int importsBefore = m_trace.importCount();
    m_trace.take(m_process.readAllStandardError());
    // Loading a library does not count against the time for a move.
    const bool hasChanged = m_trace.isImporting() != wasImporting || m_trace.importCount() != importsBefore;
    if (hasChanged && !m_referee.outcome() && !m_isFinished) {
        startClock(m_trace.isImporting() ? ImportSeconds : m_referee.secondsAllowed());
    }
    emit progressed();
}

void ProgramRun::relayErrors()
{
    emit errorText(m_errorDecoder(m_process.readAllStandardError()));
}

void ProgramRun::startClock(double seconds)
{
    m_clock.start(static_cast<int>(std::ceil(seconds * 1000)));
}

void ProgramRun::playOn()
{
    if (m_referee.hasNextGame() && !m_isFinished) {
        emit nextGameDue();
        m_referee.startNextGame();
    }
}

void ProgramRun::sendLines()
{
    for (QByteArray lines = m_referee.takeLines(); !lines.isEmpty() && !m_isFinished;
         lines = m_referee.takeLines()) {
        m_process.write(lines);
        startClock(m_trace.isImporting() ? ImportSeconds : m_referee.secondsAllowed());
        m_referee.noteBacklog(m_process.bytesToWrite());
        m_referee.take({});
        playOn();
    }
    if (m_referee.outcome() && !m_isFinished) {
        m_process.closeWriteChannel();
        startClock(m_referee.outcome() == Referee::Outcome::BadReply ? 0 : m_referee.terms().secondsToEnd);
    }
}

void ProgramRun::followExit(int status, QProcess::ExitStatus how)
{
    if (m_isFinished) { // it was killed
        return;
    }
    const QString clause =
        how == QProcess::CrashExit ? tr("crashed") : tr("ended with status %1").arg(status);
    m_referee.take(m_process.readAllStandardOutput());
    // It may have left the moves of several games behind.
    do {
        playOn();
        m_referee.noteExit(clause);
    } while (m_referee.hasNextGame() && !m_isFinished);
    finish();
}

void ProgramRun::finish()
{
    if (!m_isFinished) {
        m_isFinished = true;
        m_clock.stop();
        m_process.end();
        emit finished();
    }
}

} // namespace mazewright
