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
};

/// Takes UTF-8, or whatever a byte order mark says, with any line ends. A bad byte becomes U+FFFD.
Result<DecodedText, ReadError> decodeText(QByteArray bytes);

} // namespace mazewright
