#pragma once

#include "core/map/draft.h"

// Edits that move cells or change a draft's size. Those that need a rectangle pad short rows with floor.
namespace mazewright {

/// The part of the draft in `area`. Where that lies outside the draft it holds `fill`.
Draft cropped(const Draft& draft, Area area, Symbol fill = symbols::Floor);

/// `anchor` is a cell of a 3×3 block: the side or corner of the map that stays put.
Draft resized(const Draft& draft, Size size, Cell anchor, Symbol fill);
Draft withBorder(const Draft& draft);
/// Whether its outer ring is all wall, with something inside.
bool hasBorder(const Draft& draft);
/// Resizes what is inside the outer ring, and walls it in again.
Draft resizedInsideBorder(const Draft& draft, Size size, Cell anchor, Symbol fill);
/// Each cell becomes a square of cells. What there must be only one of stands in its middle.
Draft scaledUp(const Draft& draft, int factor);
/// `piece` with the draft showing through its floor, where it would be laid.
Draft showingThrough(const Draft& piece, const Draft& draft, Cell topLeft);

/// `piece` laid on the draft. Whatever hangs over the edge is left out. With pieces, it makes a plain map a
/// level.
Draft stamped(const Draft& draft, const Draft& piece, Cell topLeft);

/// The new line comes before `index`. It is wall where it parts two walls and floor elsewhere, so that
/// walls and corridors stretch.
Draft withRowInserted(const Draft& draft, int index);
Draft withColumnInserted(const Draft& draft, int index);
/// From `first` up to, but not including, `end`.
Draft withoutRows(const Draft& draft, int first, int end);
Draft withoutColumns(const Draft& draft, int first, int end);

// These four turn a level's arrows with it.
Draft flippedLeftToRight(const Draft& draft);
Draft flippedTopToBottom(const Draft& draft);
Draft rotatedClockwise(const Draft& draft);
Draft rotatedAnticlockwise(const Draft& draft);

} // namespace mazewright
