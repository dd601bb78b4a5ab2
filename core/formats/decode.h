#pragma once

#include "core/base/result.h"
#include "core/formats/read_error.h"

#include <QByteArray>

namespace mazewright {

struct DecodedText {
    /// Well-formed UTF-8, with LF line ends and no byte order mark.
    QByteArray utf8;
    bool wasUtf16 = false;
};

/// Takes UTF-8, or UTF-16 with a byte order mark, with any line ends.
Result<DecodedText, ReadError> decodeText(QByteArray bytes);

} // namespace mazewright
