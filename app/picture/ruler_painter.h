#pragma once

#include "app/picture/canvas.h"
#include "app/picture/theme.h"

namespace mazewright {

/// The room that the rulers need to the left of a map and above it, in logical pixels.
QSizeF rulerSize(Size size);

/// Numbers the rows and columns from one. The rulers lie along the map's edges, or along those of `view`
/// where the map's are scrolled out of it.
void paintRulers(const Canvas& canvas, const QRectF& view, Size size, const Theme& theme);

/// The smallest of 1, 2, 5, 10, 20… cells that leaves `room` for each number.
int numberingStep(qreal cell, qreal room);

} // namespace mazewright
