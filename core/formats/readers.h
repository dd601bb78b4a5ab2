#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Reads the bytes with the first reader that recognises them. Use `readMap`, which also places the given
/// markers and completes the readings of an ambiguous file.
ReadResult readAnyFormat(const QByteArray& bytes, const ReadOptions& options);

} // namespace mazewright
