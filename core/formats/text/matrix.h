#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Takes a matrix that was read with 1 as wall, and its draft with 0 as wall. It decides which of the two
/// really is.
ReadResult withWallsDecided(LoadedMap map, const Draft& withZeroAsWall, const ReadOptions& options);

} // namespace mazewright
