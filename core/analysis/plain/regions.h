#pragma once

#include "core/map/cell_set.h"
#include "core/map/draft.h"

/// Sets of a draft's cells.
namespace mazewright {

/// All but the walls.
CellSet openCellsOf(const Draft& draft);
/// The bytes of a TileMap, for a draft without strays.
CellSet tilesOf(const Draft& draft);

/// The cells that are joined to `cell` by cells with the same symbol. Empty if there is no such cell.
CellSet regionAt(const Draft& draft, Cell cell);

} // namespace mazewright
