#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Reads `# . S E` rows from decoded text. Use `readMap`, which decodes first.
ReadResult readNative(std::string_view text, Reading reading);

} // namespace mazewright
