#pragma once

#include "app/picture/canvas.h"
#include "app/picture/theme.h"
#include "core/map/draft.h"

namespace mazewright {

/// A mark outside the map is drawn on its edge.
void paintMarks(const Canvas& canvas, const Draft& map, const Marks& marks, const Theme& theme);

} // namespace mazewright
