#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Finds the family that a decoded text belongs to, and reads it. The result's `placeOf` holds views of the
/// text.
ReadResult readDetected(std::string_view text, const ReadOptions& options);

} // namespace mazewright
