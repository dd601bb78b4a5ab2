#include "core/platform/child_process.h"

#include <atomic>
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace mazewright {
namespace {

// A signal handler can reach nothing else. Programs run one at a time.
std::atomic<pid_t> runningGroup = 0;

} // namespace

void ChildProcess::endWithSignal(int signalNumber)
{
    if (const pid_t group = runningGroup; group > 0) {
        ::kill(-group, SIGKILL);
    }
    std::signal(signalNumber, SIG_DFL);
    std::raise(signalNumber);
}

ChildProcess::ChildProcess()
{
    setChildProcessModifier([this] {
        setsid(); // also takes away the terminal, on which a background group would be stopped
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (m_withholdsOpenFiles) {
            close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
        }
    });
    connect(this, &QProcess::started, this, [this] {
        m_group = processId();
        runningGroup = static_cast<pid_t>(m_group);
    });
}

ChildProcess::~ChildProcess()
{
    disconnect();
    end();
}

void ChildProcess::end()
{
    if (state() == Starting) {
        waitForStarted();
        m_group = processId();
    }
    const auto group = static_cast<pid_t>(m_group);
    m_group = 0;
    if (group > 0) {
        ::kill(-group, SIGKILL);
        runningGroup = 0;
    }
    if (state() != NotRunning) {
        waitForFinished();
    }
}

void ChildProcess::endWithThisProcess()
{
    for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        if (std::signal(signalNumber, endWithSignal) == SIG_IGN) { // as under nohup
            std::signal(signalNumber, SIG_IGN);
        }
    }
}

} // namespace mazewright
