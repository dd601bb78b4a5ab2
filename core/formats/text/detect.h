#pragma once

#include "core/formats/read_map.h"
#include "core/formats/text/fields.h"

#include <string>
#include <vector>

namespace mazewright {

/// Finds the family that a decoded text belongs to, and reads it. The result's `placeOf` holds views of the
/// text.
ReadResult readDetected(std::string_view text, const ReadOptions& options);
/// Finds the legend of rows that did not come from a text, and so have no places.
ReadResult readRows(const std::vector<std::string>& rows, char separator, const ReadOptions& options);

} // namespace mazewright
