#pragma once

#include "core/formats/read_map.h"
#include "core/text/error.h"

class QMimeData;

namespace mazewright {
class Draft;
}

namespace mazewright::clipboard {

/// As native text, so that a map can go to any other program.
void write(const Draft& draft);

/// The text or the picture that is there, as the bytes of a file. The address of a local file stands for its
/// content, and any other address for nothing.
QByteArray bytesOf(const QMimeData* data);

/// From such bytes, a map with at least one cell, or a sentence on why there is none. Any thread may call it.
Result<LoadedMap> read(const QByteArray& bytes);

} // namespace mazewright::clipboard
