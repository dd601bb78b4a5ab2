#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Takes a matrix that was read with 1 as wall, and decides which of its two values really is.
ReadResult withWallsDecided(LoadedMap map, const ReadOptions& options);

} // namespace mazewright
