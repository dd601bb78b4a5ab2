#pragma once

#include "app/picture/canvas.h"
#include "app/picture/theme.h"

namespace mazewright {

/// The marks that are words. They are kept inside `view`.
void paintCaptions(const Canvas& canvas, const QRectF& view, const Marks& marks, const Theme& theme);

} // namespace mazewright
