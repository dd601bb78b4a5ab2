#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Reads decoded text that passes `isLevelText`.
ReadResult readLevel(std::string_view text, Reading reading);

/// Replaces the characters of a level's rows that the user has given a meaning.
ReadResult withAssigned(ReadResult level, const Assignments& assigned);

} // namespace mazewright
