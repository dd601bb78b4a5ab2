#pragma once

#include "core/formats/picture/ink.h"
#include "core/map/cell.h"

namespace mazewright {

// Pictures that a program drew with sharp edges, and cells that are all alike.

/// The part of the image that is the map. Light edges on only some sides are floor, if they are whole cells.
QRect withoutMargin(const Ink& ink);
/// Found from the stripes within which nothing changes. At worst each pixel is a cell.
Size cellsIn(const Ink& ink, const QRect& area);

} // namespace mazewright
