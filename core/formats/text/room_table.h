#pragma once

#include "core/formats/text/room_lines.h"

namespace mazewright {

/// A table with a number from 0 to 15 for each room, whose bits are its walls or its openings in any order.
/// Nothing unless one order makes the rooms agree with each other and walls them in.
Recognised readRoomNumbers(RoomLines& lines);
/// A hexadecimal digit for each room.
Recognised readHexadecimal(RoomLines& lines);

} // namespace mazewright
