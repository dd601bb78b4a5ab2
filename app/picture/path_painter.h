#pragma once

#include "app/picture/canvas.h"
#include "app/picture/theme.h"

namespace mazewright {

void paintPath(const Canvas& canvas, const PathMark& mark, const Theme& theme);
void paintPath(const Canvas& canvas, const OrderedPathMark& mark, const Theme& theme);
void paintLink(const Canvas& canvas, const LinkMark& mark, const Theme& theme);

/// Whether one cell of a path follows another by a jump rather than a step.
inline bool isJump(Cell from, Cell to)
{
    return std::abs(from.row - to.row) + std::abs(from.col - to.col) != 1;
}

} // namespace mazewright
