#pragma once

#include "core/formats/text/grid.h"

namespace mazewright {

/// The legend of posts and strokes, if the grid begins as a drawing such as `+--+` does.
std::optional<Legend> legendIfDrawing(const Grid& grid, const Assignments& assigned);
ReadResult readDrawing(const Grid& grid, const Legend& legend);

} // namespace mazewright
