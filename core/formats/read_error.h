#pragma once

#include "core/map/draft.h"

#include <QStringList>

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
    enum class Code { Unreadable, TooLarge, Ambiguous };

    Code code = Code::Unreadable;
    /// A clause in lower case. It does not name the file, which the caller knows.
    QString cause;
    std::optional<FilePlace> place;
    /// Ambiguous: the matrix with 0 as wall, and with 1.
    std::vector<Draft> readings;

    /// What to do about it on the command line, where the window asks instead. A clause, or nothing.
    QString option;

    /// The name that the command line prints. Scripts rely on it.
    QString codeName() const
    {
        return std::array{"unreadable", "too-large", "ambiguous"}[static_cast<int>(code)];
    }
    QString causeWithOption() const { return option.isEmpty() ? cause : cause + "; " + option; }
};

ReadError fileTooLarge();
/// `line` is that of the first row too many.
ReadError tooManyRows(qsizetype line);
ReadError tooManyColumns(FilePlace place);

} // namespace mazewright
