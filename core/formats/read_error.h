#pragma once

#include <QString>

#include <optional>

namespace mazewright {

constexpr qsizetype MaxFileBytes = qsizetype{64} << 20;

/// A line and a column of a file, both counted from one.
struct FilePlace {
    qsizetype line = 1;
    qsizetype column = 1;
};

/// Why a file gave no draft at all.
struct ReadError {
    enum class Code { Unreadable, TooLarge };

    Code code = Code::Unreadable;
    /// A clause in lower case. It does not name the file, which the caller knows.
    QString cause;
    std::optional<FilePlace> place;

    /// The name that the command line prints. Scripts rely on it.
    QString codeName() const { return code == Code::TooLarge ? "too-large" : "unreadable"; }
};

} // namespace mazewright
