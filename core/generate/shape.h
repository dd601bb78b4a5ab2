#pragma once

#include "core/map/cell.h"
#include "core/map/cell_set.h"
#include "core/map/draft.h"

#include <stop_token>

namespace mazewright {

// From what a person has drawn to a map that `grow` can take.

/// A bordered map whose floor has the shape of these cells, at twice their size. Each of them becomes a room,
/// so the maze fills it to its outline.
Draft floorShapedAs(const CellSet& rooms);

/// The shape that was drawn in wall on an open map, filled or as an outline, as floor in solid wall. A start
/// or an exit that is outside it is left out.
Draft floorShapedAsItsWalls(const Draft& draft);

/// A solution may be drawn in floor on solid wall, or in wall on an open map. This gives the first for both.
/// A start or an exit that is not on the line is left out, so that it can be put at the line's end.
Draft withSolutionAsFloor(const Draft& draft);

/// Moves the cells `factor` times as far apart, and joins those that were open side by side, so that a drawn
/// line stays one cell wide.
Draft spreadOut(const Draft& draft, int factor);

/// Joins the separate parts of `area` by short corridors, and places a missing start and exit far apart.
Draft readyToGrow(const Draft& draft, Area area, const std::stop_token& stop = {});

} // namespace mazewright
