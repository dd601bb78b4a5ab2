#pragma once

#include "core/base/result.h"

#include <QString>

namespace mazewright {

enum class ErrorCode {
    /// An option or a field was given wrongly.
    Usage,
    Unreadable,
    TooLarge,
    /// It was written by a later release.
    LaterVersion,
    /// It could be read, but breaks a rule.
    Invalid,
    Unwritable,
    /// The machine lacks something, so nothing of the kind will work.
    Unavailable
};

/// Why something that the user asked for was not done. It is what a Result holds unless it names another
/// type.
struct Error {
    ErrorCode code = ErrorCode::Invalid;
    /// An option, a field or a line, such as "--size" or "step 2, field “say”". It may be empty. It does not
    /// name the file, which the caller knows.
    QString place;
    /// A whole sentence, with its capital and its full stop.
    QString sentence;

    /// The place and the sentence, as they are shown.
    QString text() const { return place.isEmpty() ? sentence : place + ": " + sentence; }
    /// The same error, in what that option or field gave.
    Error within(const QString& outer) const
    {
        return {code, place.isEmpty() ? outer : outer + ", " + place, sentence};
    }
};

} // namespace mazewright
