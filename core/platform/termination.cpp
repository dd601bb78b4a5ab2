#include "core/platform/termination.h"

#include "core/platform/child_process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <unistd.h>

namespace mazewright::platform {

namespace {

// A signal handler and an exit handler can reach nothing else.
std::array<int, 2> signalPipe{-1, -1};
Termination* listener = nullptr;

/// Almost nothing is safe in a handler, so it only wakes the event loop.
void passOn(int signalNumber)
{
    const int errorBefore = errno;
    std::signal(signalNumber, ChildProcess::endWithSignal); // a second one does not wait
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &signalNumber, sizeof signalNumber);
    errno = errorBefore;
}

} // namespace

Termination::Termination()
{
    listener = this;
    // Qt calls exit() when the X server goes away.
    std::atexit([] {
        if (listener) {
            emit listener->ending();
        }
    });
    if (pipe2(signalPipe.data(), O_CLOEXEC) != 0) {
        return;
    }
    m_notifier.setSocket(signalPipe[0]);
    m_notifier.setEnabled(true);
    connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
        if (int signalNumber = 0; read(signalPipe[0], &signalNumber, sizeof signalNumber) > 0) {
            emit ending();
            ChildProcess::endWithSignal(signalNumber);
        }
    });
    for (const int signalNumber : {SIGINT, SIGTERM, SIGHUP}) {
        if (std::signal(signalNumber, passOn) == SIG_IGN) { // as under nohup
            std::signal(signalNumber, SIG_IGN);
        }
    }
}

Termination::~Termination()
{
    listener = nullptr;
    ChildProcess::endWithThisProcess();
}

bool isProcessAlive(qint64 id)
{
    return id > 0 && (kill(static_cast<pid_t>(id), 0) == 0 || errno == EPERM);
}

} // namespace mazewright::platform
