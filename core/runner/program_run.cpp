#include "core/runner/program_run.h"

#include <Qt>

#include <cmath>

namespace mazewright {

Referee::Terms ProgramRun::termsForSource()
{
    return {.firstMoveFactor = 2, .searchingRenewsTime = true};
}

ProgramRun::ProgramRun(const Launch& launch, const Maze& maze, const Referee::Terms& terms, Errors errors)
    : m_referee(maze, terms), m_launch(launch)
{
    m_clock.setSingleShot(true);
    m_clock.callOnTimeout(this, [this] {
        m_referee.noteTimeout();
        finish();
    });
    if (terms.secondsInAll) {
        QTimer::singleShot(std::chrono::seconds(*terms.secondsInAll), this, &ProgramRun::endAsOverdue);
    }
    m_process.setProcessChannelMode(errors == Errors::PassThrough ? QProcess::ForwardedErrorChannel
                                                                  : QProcess::SeparateChannels);
    connect(&m_process, &QProcess::started, this, &ProgramRun::sendLines);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &ProgramRun::readReplies);
    connect(&m_process, &QProcess::finished, this, &ProgramRun::followExit);
    connect(&m_process, &QProcess::readyReadStandardError, this,
            errors == Errors::Relay ? &ProgramRun::relayErrors : &ProgramRun::collectErrors);
    if (errors == Errors::Relay || launch.submissionFolder) {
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
    takeOutput(output);
    playOn();
    followProgress();
    sendLines();
    emit progressed();
}

void ProgramRun::takeOutput(const QByteArray& output)
{
    m_referee.take(output);
    for (const QByteArray& record : m_referee.takeRecords()) {
        m_trace.takeRecord(record);
    }
    if (m_trace.hasSpun()) {
        m_referee.noteTimeout(tr("the fox turned on the spot in an endless loop"));
    }
}

void ProgramRun::followProgress()
{
    if (m_referee.progress() != m_timedProgress && !m_isFinished) {
        m_timedProgress = m_referee.progress();
        startClock(m_trace.isImporting() ? ImportSeconds : m_referee.secondsAllowed());
    }
}

void ProgramRun::endAsOverdue()
{
    if (!m_referee.outcome() && !m_isFinished) {
        m_isOverdue = true;
        m_referee.noteTimeout(tr("the program had not arrived after %n second(s), so it was stopped", nullptr,
                                 *m_referee.terms().secondsInAll));
    }
    finish();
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
        followProgress();
        m_referee.noteBacklog(m_process.bytesToWrite());
        takeOutput({});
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
    const std::optional<int> exitStatus = how == QProcess::CrashExit ? std::nullopt : std::optional(status);
    takeOutput(m_process.readAllStandardOutput());
    // It may have left the moves of several games behind.
    do {
        playOn();
        takeOutput({});
        m_referee.noteExit(exitStatus);
    } while (m_referee.hasNextGame() && !m_isFinished);
    finish();
}

void ProgramRun::finish()
{
    if (!m_isFinished) {
        m_isFinished = true;
        m_clock.stop();
        m_process.end();
        m_launch.reset();
        emit finished();
    }
}

} // namespace mazewright
