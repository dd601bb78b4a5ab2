#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Reads `# . S E` rows from decoded text. Use `readMap`, which decodes first. `firstLine` is the file's line
/// that the text begins on.
ReadResult readNative(std::string_view text, Reading reading, qsizetype firstLine = 1);

} // namespace mazewright
