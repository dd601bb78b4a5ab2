#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QString>

#include <chrono>

namespace mazewright::platform {

struct InputError {
    enum class Kind { System, Folder, TooLarge, Silent };

    Kind kind = Kind::System;
    /// System: the operating system's own words.
    QString message;
};

/// Reads a whole file, but never more than `maxBytes`. It gives up on a named pipe or a device that sends
/// nothing for as long as `timeout`. QFile can neither open such a file without blocking nor stop waiting.
Result<QByteArray, InputError> readFile(const QString& path, qsizetype maxBytes,
                                        std::chrono::milliseconds timeout);

/// Waits as long as it takes.
Result<QByteArray, InputError> readStandardInput(qsizetype maxBytes);

} // namespace mazewright::platform
