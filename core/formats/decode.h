#pragma once

#include "core/base/result.h"
#include "core/formats/read_error.h"

#include <QByteArray>

namespace mazewright {

struct DecodedText {
    /// Well-formed UTF-8, with LF line ends and no byte order mark.
    QByteArray utf8;
    bool wasUtf16 = false;
    /// False if writing it as UTF-8 would lose the file's encoding, or bytes that could not be decoded.
    bool wasUtf8 = true;
    /// Set if bytes could not be decoded. It is counted from one.
    std::optional<qsizetype> firstBadLine;
};

/// Takes UTF-8, or whatever a byte order mark says, with any line ends. A bad byte becomes U+FFFD.
Result<DecodedText, ReadError> decodeText(const QByteArray& bytes);
/// The same for a text that is used whole, where a bad byte is an error that names its line.
Result<DecodedText, ReadError> decodeValidText(const QByteArray& bytes);

} // namespace mazewright
