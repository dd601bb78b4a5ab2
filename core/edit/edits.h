#pragma once

#include "core/map/draft.h"
#include "core/map/maze.h"

/// Edits are functions from one draft to the next. The rows that they leave alone stay shared.
namespace mazewright {

constexpr Size UsualRoomSize{9, 13};

/// An open room with the start at its top left and the exit at its bottom right. It needs two cells, and
/// is walled only if two are left inside the wall.
Draft newRoom(Size size, bool walled);

/// Here and below, painting a piece makes a plain map a level.
/// Cells outside the draft are left out. A short row grows with floor to reach its cell.
Draft painted(const Draft& draft, std::vector<Cell> cells, Symbol symbol);
/// Paints floor, but ice in the place of a piece or a marker that stands in ice: one that has ice on at least
/// two sides, and plain floor on fewer.
Draft erased(const Draft& draft, const std::vector<Cell>& cells);
/// Ice for a cell that lies in ice, and otherwise floor.
Symbol groundAround(const Draft& draft, Cell cell);
/// The same for an area, as one piece with ice or floor around it.
Draft erasedArea(const Draft& draft, Area area);
/// As a brush paints: floor erases, and a crate and a pad on one cell make a crate on a pad.
Draft brushed(const Draft& draft, const std::vector<Cell>& cells, Symbol symbol);
/// Only on those of the cells that are wall, floor or mud.
Draft paintedOnGround(const Draft& draft, std::vector<Cell> cells, Symbol symbol);
Draft paintedArea(const Draft& draft, Area area, Symbol symbol);
Draft paintedOutline(const Draft& draft, Area area, Symbol symbol);
/// The region must hold only cells that the draft has.
Draft paintedRegion(const Draft& draft, const CellSet& region, Symbol symbol);

/// `to` is a tile's symbol.
Draft replaced(const Draft& draft, Symbol from, Symbol to);
/// A piece that is to be pasted into the draft, with unused digits for the portals that would be too many.
Draft withFreePortals(const Draft& piece, const Draft& draft);
/// Wall and floor change places.
Draft inverted(const Draft& draft);
/// All is floor but the start and the exit.
Draft cleared(const Draft& draft);

/// Sets one cell. A start, an exit or a chaser that stood elsewhere is moved: its old cell is erased.
Draft withSymbol(const Draft& draft, Cell cell, Symbol symbol);

/// The cells from one end to the other, each sharing a side with the last, so that a line of floor can be
/// walked and a line of wall is one shape.
std::vector<Cell> lineOfCells(Cell from, Cell to);

/// The other cells from which a step comes down on the exit. They may be off the map.
std::vector<Cell> cellsBeforeExit(const Maze& maze);
/// False where the start is one of them, as a wall would have to replace it.
bool canIsolateExit(const Maze& maze);

/// Puts a wall on each of them.
Draft withIsolatedExit(const Draft& draft, const Maze& maze);

} // namespace mazewright
