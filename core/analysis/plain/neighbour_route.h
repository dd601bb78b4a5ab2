#pragma once

#include "core/map/tile_map.h"

#include <stop_token>

namespace mazewright {

/// Whether a state is a cell, every move is one step to a cell that touches it, and only the walls among
/// those eight decide which are refused. So it is for a king on a map without pieces.
bool movesAmongNeighbours(const TileMap& map);

/// A cheapest route on such a map, which must be winnable. It asks `transition` once about each pattern of
/// walls. Property tests hold it to `searchForWin`.
Route neighbourRoute(const TileMap& map, const std::stop_token& stop);

} // namespace mazewright
