#pragma once

#include "core/map/tile_map.h"

#include <stop_token>
#include <vector>

namespace mazewright {

/// Whether some step aims at the cell, or past its corner, from one that games enter. Opening any other wall
/// changes no move.
bool isAimedAt(const TileMap& map, Cell cell, const CellSet& entered);

/// Walls whose removal lets a game win a fixed board that none wins now, in reading order. They have been
/// tried, and on a small level no fewer would do. Empty if none were found.
///
/// `guess` holds walls that may be enough, which can save a search through the states.
std::vector<Cell> repairLevel(const TileMap& map, const std::vector<Cell>& guess,
                              const std::stop_token& stop);

} // namespace mazewright
