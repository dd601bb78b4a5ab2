#pragma once

#include "app/picture/art.h"
#include "core/formats/format_table.h"
#include "core/map/cell.h"

#include <QRectF>

#include <cstdint>
#include <vector>

class QPainter;

namespace mazewright {

class Maze;

/// `art` is that of `paperTheme`.
void paintPaperPiece(QPainter& painter, const QRectF& rect, const Tile& piece, const Art& art);

/// The style in which a maze is drawn. Pieces and other movements than walking act on cells, which thin lines
/// do not show, so a level that has either always gets solid walls.
WallStyle wallStyleFor(const Maze& maze, WallStyle wanted);

/// Draws a maze with its rulers in black and white, as shapes that any paint device keeps sharp. It is as
/// large as fits, at the top of `room` and in its middle.
void paintPaperMap(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route,
                   WallStyle wanted);
/// Where the cells of that drawing lie.
QRectF paperMapRect(const QRectF& room, Size size);

/// How a puzzle shows its start and its exit.
enum class MarkerStyle : std::uint8_t { Letters, Arrows };

/// Arrows only if they are wanted, the maze can be drawn in lines, and both markers lie beside the outer
/// wall.
MarkerStyle markerStyleFor(const Maze& maze, MarkerStyle wanted);

/// Draws it as a puzzle book does, without rulers, in the middle of `room`: in thin lines, or as cells if
/// `wallStyleFor` says so.
void paintPuzzle(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route,
                 MarkerStyle wanted = MarkerStyle::Arrows);

} // namespace mazewright
