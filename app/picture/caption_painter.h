#pragma once

#include "app/picture/canvas.h"
#include "app/picture/theme.h"

namespace mazewright {

/// Where its cell is too small for the text, only a key is drawn.
void paintBadge(const Canvas& canvas, const BadgeMark& badge, const Theme& theme);

/// The marks that are words. They are kept inside `view`.
void paintCaptions(const Canvas& canvas, const QRectF& view, const Marks& marks, const Theme& theme);

} // namespace mazewright
