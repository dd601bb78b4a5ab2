#pragma once

#include "app/picture/art.h"
#include "core/formats/format_table.h"
#include "core/map/cell.h"

#include <QRectF>

#include <vector>

class QPainter;

namespace mazewright {

class Maze;

/// `art` is that of `paperTheme`.
void paintPaperPiece(QPainter& painter, const QRectF& rect, const Tile& piece, const Art& art);

/// Draws a maze with its rulers in black and white, as shapes that any paint device keeps sharp. It is as
/// large as fits, at the top of `room` and in its middle. Returns what it has covered.
QRectF paintPaperMap(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route,
                     WallStyle style);

/// Draws it as a puzzle book does: in thin lines without rulers, with an arrow in and an arrow out, in the
/// middle of `room`.
void paintPuzzle(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route);

/// Whether that drawing has both arrows, and so needs neither an S nor an E.
bool hasWayInAndOut(const Maze& maze);

} // namespace mazewright
