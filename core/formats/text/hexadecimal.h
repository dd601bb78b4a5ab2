#pragma once

#include "core/formats/text/room_lines.h"

namespace mazewright {

/// Nothing if the lines are not a hexadecimal digit for each room.
std::optional<ReadResult> readHexadecimal(RoomLines lines);

} // namespace mazewright
