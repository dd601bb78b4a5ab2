#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Places S and E in a map that has neither: on the two openings of its border, or else in its corners.
void implyMarkers(LoadedMap& map);
/// Moves S and E to where the options put them.
void placeGivenMarkers(LoadedMap& map, const ReadOptions& options);

/// The cells of the outermost rows and columns, in reading order.
std::vector<Cell> borderOf(Size size);
/// The first in reading order.
std::optional<Cell> firstCellWith(const Draft& draft, Symbol marker);

} // namespace mazewright
