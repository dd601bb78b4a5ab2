#pragma once

#include "core/map/tile_map.h"

namespace mazewright {

/// The cells that these steps and the portals lead to from `origin`, if nothing but walls, and pits that no
/// crate could fill, were in the way. With the steps of its movement, no game from there enters another.
CellSet cellsJoinedTo(Cell origin, const TileMap& map, const ActionList& steps);

} // namespace mazewright
