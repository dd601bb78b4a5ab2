#pragma once

#include "core/formats/text/grid.h"

#include <span>

namespace mazewright {

/// The width that most of the lines with text have. On a tie, the one met first.
int commonWidthOf(std::span<const GridLine> lines);

/// Takes titles, footers, a line that gives the size, and the blank lines of double spacing out of the grid's
/// rows, and sets its indent and width. `known` has the symbols that the user has given a meaning.
void keepOnlyRows(Grid& grid, std::u32string known);

} // namespace mazewright
