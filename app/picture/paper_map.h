#pragma once

#include "core/map/cell.h"

#include <QRectF>

#include <vector>

class QPainter;

namespace mazewright {

class Maze;

/// Draws a maze with its rulers in black and white, as shapes that any paint device keeps sharp. It is as
/// large as fits, at the top of `room` and in its middle. Returns what it has covered.
QRectF paintPaperMap(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route);

} // namespace mazewright
