#pragma once

#include "app/picture/canvas.h"
#include "app/picture/theme.h"

namespace mazewright {

/// The tint of a value that lies `share` of the way from the least to the greatest.
QColor heatOf(double share, const Theme& theme);

/// The heat map, the arrows and the values.
void paintPolicy(const Canvas& canvas, const PolicyMark& mark, const Theme& theme);
/// The best value of each of those cells, where the mark asks for it and there is room.
void paintValues(const Canvas& canvas, const PolicyMark& mark, Area cells, const Theme& theme);
/// The four values around the probed cell. They lie above the player.
void paintProbe(const Canvas& canvas, const PolicyMark& mark, const Theme& theme);

} // namespace mazewright
