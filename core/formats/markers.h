#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Places S and E in a map that has neither: on the two openings of its border, or else in its corners.
void implyMarkers(LoadedMap& map);
/// The same, but only on openings.
void markOpenings(LoadedMap& map);
/// A cell of each, in reading order, if the border is wall but for two openings. They may be several cells
/// wide.
std::optional<std::array<Cell, 2>> openingsOf(const Draft& draft);
/// Of exits in rooms that adjoin, keeps the one that is nearest to the start. The map has walls between its
/// rooms.
void keepNearestGoal(LoadedMap& map);
/// Puts S or E on the cell, or else records that it is blocked.
void placeOrBlock(LoadedMap& map, Cell cell, Symbol marker);
/// Moves S and E to where the options put them.
void placeGivenMarkers(LoadedMap& map, const ReadOptions& options);

/// The first in reading order.
std::optional<Cell> firstCellWith(const Draft& draft, Symbol marker);

} // namespace mazewright
