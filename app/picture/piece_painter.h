#pragma once

#include "app/picture/art.h"

#include <QImage>

namespace mazewright {

/// Draws a piece over the floor of its cell. A key or a gem that `isSpent` is gone, such a door stands open,
/// a switch is thrown and a pit filled.
void paintPiece(QPainter& painter, const QRectF& rect, const Tile& piece, const Art& art,
                bool isSpent = false);

/// A tile on its floor, `side` logical pixels wide, for a palette or a strip.
QImage iconOf(const Tile& tile, const Art& art, int side, qreal scale);

} // namespace mazewright
