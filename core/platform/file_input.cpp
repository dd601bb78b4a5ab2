#include "core/platform/file_input.h"

#include "core/platform/file_names.h"

#include <QScopeGuard>

#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mazewright::platform {

namespace {

InputError systemError()
{
    return {.message = qt_error_string(errno)};
}

Result<QByteArray, InputError> readDescriptor(int descriptor, qsizetype maxBytes, int timeoutMs)
{
    struct stat status = {};
    if (fstat(descriptor, &status) != 0) {
        return systemError();
    }
    if (S_ISDIR(status.st_mode)) {
        return InputError{InputError::Kind::Folder};
    }
    if (status.st_size > maxBytes) {
        return InputError{InputError::Kind::TooLarge};
    }
    QByteArray bytes;
    bytes.reserve(status.st_size + 1); // one more, for the read that finds the end
    while (true) {
        pollfd waiting{descriptor, POLLIN, 0};
        if (poll(&waiting, 1, timeoutMs) == 0) {
            return InputError{InputError::Kind::Silent};
        }
        constexpr qsizetype Chunk = 1 << 16;
        const qsizetype had = bytes.size();
        bytes.resize(had < status.st_size + 1 ? status.st_size + 1 : had + Chunk);
        const ssize_t count = read(descriptor, bytes.data() + had, bytes.size() - had);
        bytes.resize(had + std::max<ssize_t>(count, 0));
        if (count == 0) {
            return bytes;
        }
        if (count < 0 && errno != EINTR && errno != EAGAIN) {
            return systemError();
        }
        if (bytes.size() > maxBytes) {
            return InputError{InputError::Kind::TooLarge};
        }
    }
}

} // namespace

Result<QByteArray, InputError> readFile(const QString& path, qsizetype maxBytes,
                                        std::chrono::milliseconds timeout)
{
    const int descriptor = open(encodedName(path).c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return systemError();
    }
    const auto closer = qScopeGuard([descriptor] { close(descriptor); });
    return readDescriptor(descriptor, maxBytes, static_cast<int>(timeout.count()));
}

Result<QByteArray, InputError> readStandardInput(qsizetype maxBytes)
{
    constexpr int WaitForEver = -1;
    return readDescriptor(STDIN_FILENO, maxBytes, WaitForEver);
}

} // namespace mazewright::platform
