#pragma once

#include "app/picture/canvas.h"
#include "app/picture/step_lines.h"
#include "app/picture/theme.h"

namespace mazewright {

void paintPath(const Canvas& canvas, const PathMark& mark, const Ground& ground, const Theme& theme);
void paintPath(const Canvas& canvas, const OrderedPathMark& mark, const Ground& ground, const Theme& theme);
void paintLink(const Canvas& canvas, const LinkMark& mark, const Theme& theme);

} // namespace mazewright
