#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Reads decoded text that passes `isLevelText`.
ReadResult readLevel(std::string_view text, Reading reading);

} // namespace mazewright
