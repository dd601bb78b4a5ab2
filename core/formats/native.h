#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Reads `# . S E` rows from decoded text. Use `readMap`, which decodes first.
Result<LoadedMap, ReadError> readNative(std::string_view text, Reading reading);

} // namespace mazewright
