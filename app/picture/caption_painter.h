#pragma once

#include "app/picture/canvas.h"
#include "app/picture/theme.h"

namespace mazewright {

/// Where its cell is too small for the text, only a key is drawn.
void paintBadge(const Canvas& canvas, const BadgeMark& badge, const Theme& theme);

/// A program's text on a cell, cut to what fits. Without any, a dot shows the mark to whoever cannot tell its
/// tint.
void paintNote(const Canvas& canvas, Cell cell, const QString& text, const Theme& theme);

/// The marks that are words. They are kept inside `view`.
void paintCaptions(const Canvas& canvas, const QRectF& view, const Marks& marks, const Theme& theme);

} // namespace mazewright
