#pragma once

#include "core/formats/read_map.h"

#include <optional>
#include <string_view>

namespace mazewright {

/// Text that stores walls by room: hexadecimal digits, pyamaze's CSV, or micromouse's `.num`. Nothing if it
/// is none of them.
Recognised readRoomText(std::string_view text, const ReadOptions& options);

} // namespace mazewright
