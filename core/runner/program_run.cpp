#include "core/runner/program_run.h"

#include <QDir>
#include <QProcessEnvironment>
#include <Qt>

#include <cmath>

namespace mazewright {
namespace {

// After its last line a program may want to save something.
constexpr int ExitGraceMs = 1000;

QProcessEnvironment environmentWith(const FoxFolder& fox)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Last, so that a module of the user's own by that name is still found.
    QStringList modules{environment.value("PYTHONPATH"), fox.path()};
    modules.removeAll(QString());
    environment.insert("PYTHONPATH", modules.join(QDir::listSeparator()));
    return environment;
}

} // namespace

ProgramRun::ProgramRun(const Launch& launch, const Maze& maze, const Referee::Terms& terms, Errors errors)
    : m_referee(maze, terms), m_fox(launch.fox)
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
        m_trace.take(m_process.readAllStandardError());
        emit progressed();
    });
    // Queued, as it may come before anyone has had the chance to listen.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this, program = launch.command.front()](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                m_failure = tr("“%1” cannot be started; check its name and that it may be executed, and put "
                               "an interpreter such as python3 before a script")
                                .arg(program);
                finish();
            }
        },
        Qt::QueuedConnection);
    m_process.setProcessEnvironment(environmentWith(*m_fox));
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
        m_clock.start(static_cast<int>(std::ceil(m_referee.secondsAllowed() * 1000)));
        m_referee.noteBacklog(m_process.bytesToWrite());
        m_referee.take({});
        playOn();
    }
    if (m_referee.outcome() && !m_isFinished) {
        m_process.closeWriteChannel();
        m_clock.start(m_referee.outcome() == Referee::Outcome::BadReply ? 0 : ExitGraceMs);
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
    if (!std::exchange(m_isFinished, true)) {
        m_clock.stop();
        m_process.end();
        emit finished();
    }
}

} // namespace mazewright
