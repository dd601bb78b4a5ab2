#pragma once

#include "core/map/cell.h"
#include "core/map/maze.h"

#include <QPainterPath>

#include <optional>
#include <vector>

namespace mazewright {

/// The smallest area that holds every open cell.
Area openAreaOf(const Maze& maze);

/// The side of a marker on which its wall can be opened to the blank paper around `openArea`, if there is
/// one. `preferred` is tried first, and then the others anticlockwise.
std::optional<Direction> gateOf(const Maze& maze, Area openArea, Cell marker, Direction preferred);

/// The side of the largest square around an open cell's middle that keeps clear of the lines, in cells.
qreal roomBetweenLines(const Maze& maze, Cell cell);

/// Lines through the middle of the walls that stand beside an open cell, leaving out the `gaps`. Beyond the
/// map's edge all is wall. The unit is a cell.
QPainterPath wallLinesOf(const Maze& maze, const std::vector<Cell>& gaps);

} // namespace mazewright
