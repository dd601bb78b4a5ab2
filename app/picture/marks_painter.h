#pragma once

#include "app/picture/canvas.h"
#include "app/picture/theme.h"

namespace mazewright {

/// `size` is that of the map. A mark just outside it is drawn on its edge.
void paintMarks(const Canvas& canvas, Size size, const Marks& marks, const Theme& theme);

} // namespace mazewright
