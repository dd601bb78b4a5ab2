#include "app/picture/paper_map.h"

#include "app/picture/canvas.h"
#include "app/picture/path_painter.h"
#include "app/picture/piece_painter.h"
#include "app/picture/ruler_painter.h"
#include "app/picture/wall_lines.h"
#include "core/formats/format_table.h"
#include "core/map/maze.h"

#include <QColor>
#include <QImage>
#include <QLineF>
#include <QList>
#include <QPainter>
#include <QPainterPath>
#include <QPen>
#include <QPointF>
#include <QString>
#include <Qt>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace mazewright {
namespace {

// In the painter's units, which are points on paper.
constexpr qreal RulerWidth = 24;
constexpr qreal RulerHeight = 16;
constexpr qreal LargestCell = 56;
constexpr qreal SmallestRuledCell = 5;
// More shapes than this would make a file that viewers cannot open.
constexpr std::int64_t MaxCellsAsShapes = 250'000;
constexpr QRgb WallGrey = qRgb(72, 72, 72);
constexpr QRgb PieceGrey = qRgb(176, 176, 176);
constexpr qreal SmallestDrawnPiece = 4;

/// Here and in the next three, the painter's unit is a cell.
void paintWallsAsBits(QPainter& painter, const Maze& maze, WallStyle style)
{
    const Size size = maze.size();
    const auto isInked = [&](Cell cell) {
        return !maze.isOpen(cell) &&
               (style == WallStyle::Blocks || std::ranges::any_of(AllDirections, [&](Direction side) {
                    return maze.isOpen(neighbour(cell, side)) ||
                           maze.isOpen(
                               neighbour(neighbour(cell, side), AllDirections[(numberOf(side) + 1) % 4]));
                }));
    };
    QImage bits(size.cols, size.rows, QImage::Format_MonoLSB);
    bits.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
    bits.fill(0);
    for (int row = 0; row < size.rows; ++row) {
        uchar* line = bits.scanLine(row);
        for (int col = 0; col < size.cols; ++col) {
            line[col / 8] |= (isInked({row, col}) ? 0 : 1) << col % 8;
        }
    }
    painter.drawImage(QRectF(0, 0, size.cols, size.rows), bits);
}

void paintWalls(QPainter& painter, const Maze& maze, WallStyle style, qreal cell,
                const std::vector<Cell>& gaps = {})
{
    const Size size = maze.size();
    if (size.cellCount() > MaxCellsAsShapes) {
        paintWallsAsBits(painter, maze, style);
        return;
    }
    if (style == WallStyle::Lines) {
        painter.strokePath(wallLinesOf(maze, gaps),
                           QPen(Qt::black, std::min(0.32, 0.1 + 0.9 / cell), Qt::SolidLine, Qt::RoundCap));
        return;
    }
    QPainterPath walls; // one shape, so that no viewer shows seams
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            const int first = col;
            while (col < size.cols && !maze.isOpen({row, col})) {
                ++col;
            }
            if (col > first) {
                walls.addRect(first, row, col - first, 1);
            }
        }
    }
    painter.fillPath(walls, QColor(WallGrey));
}

void paintRuling(QPainter& painter, Size size, qreal cell)
{
    painter.setPen(QPen(QColor(160, 160, 160), 0.5 / cell));
    for (int row = 1; row < size.rows; ++row) {
        painter.drawLine(QLineF(0, row, size.cols, row));
    }
    for (int col = 1; col < size.cols; ++col) {
        painter.drawLine(QLineF(col, 0, col, size.rows));
    }
}

void paintRoute(QPainter& painter, const std::vector<Cell>& route, qreal cell, WallStyle style)
{
    const auto centreOf = [&](std::size_t index) {
        return QPointF(route[index].col + 0.5, route[index].row + 0.5);
    };
    // Among thin walls a thin line would be taken for one of them.
    const bool isBroad = style == WallStyle::Lines;
    const QPen pen(isBroad ? QColor(PieceGrey) : Qt::black, std::max(isBroad ? 0.7 : 0.14, 0.5 / cell),
                   Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    QPolygonF corners;
    for (std::size_t index = 0; index < route.size(); ++index) {
        const bool isLast = index + 1 == route.size();
        const bool jumps = !isLast && isJump(route[index], route[index + 1]);
        if (corners.isEmpty() || isLast || jumps ||
            centreOf(index - 1) + centreOf(index + 1) != 2 * centreOf(index)) {
            corners << centreOf(index);
        }
        if (isLast || jumps) {
            painter.setPen(pen);
            painter.drawPolyline(std::exchange(corners, {}));
        }
        if (jumps) {
            painter.setPen(QPen(pen.color(), pen.widthF() / 3, Qt::DashLine));
            painter.drawLine(centreOf(index), centreOf(index + 1));
        }
    }
}

void paintPieces(const Canvas& canvas, const Maze& maze)
{
    const Art art(paperTheme());
    QPainterPath specks; // where a sprite would be too small to make out
    for (int row = 0; row < maze.size().rows; ++row) {
        for (Cell cell{row, 0}; cell.col < maze.size().cols; ++cell.col) {
            if (const Tile& tile = maze.tileAt(cell); tile.isPiece() && canvas.cell >= SmallestDrawnPiece) {
                paintPaperPiece(canvas.painter, canvas.rectOf(cell), tile, art);
            } else if (tile.isPiece()) {
                specks.addRect(canvas.rectOf(cell));
            }
        }
    }
    canvas.painter.fillPath(specks, QColor(PieceGrey));
}

void paintNumbers(const Canvas& canvas, Size size)
{
    const qreal height = std::clamp(canvas.cell * 0.55, 6.0, 11.0);
    const auto number = [&](QPointF centre, int value) {
        drawLabel(canvas.painter, squareAround(centre, RulerWidth), QString::number(value), height,
                  Qt::black);
    };
    // With at least the width of one more digit between two numbers.
    const int colStep =
        numberingStep(canvas.cell, height * 0.72 * static_cast<qreal>(QString::number(size.cols).size() + 1));
    for (int col = colStep; col <= size.cols; col += colStep) {
        number({canvas.rectOf(toCell({1, col})).center().x(), canvas.origin.y() - RulerHeight / 2}, col);
    }
    const int rowStep = numberingStep(canvas.cell, height * 1.2);
    for (int row = rowStep; row <= size.rows; row += rowStep) {
        number({canvas.origin.x() - RulerWidth / 2, canvas.rectOf(toCell({row, 1})).center().y()}, row);
    }
}

void paintMarkerBadge(const Canvas& canvas, const Maze& maze, Cell marker, qreal side)
{
    const QRectF badge = squareAround(canvas.rectOf(marker).center(), side);
    const qreal radius = marker == maze.start() ? badge.width() / 2 : 0;
    canvas.painter.setPen(QPen(Qt::black, badge.width() * 0.06));
    canvas.painter.setBrush(Qt::white);
    canvas.painter.drawRoundedRect(badge, radius, radius);
    drawLabel(canvas.painter, badge, marker == maze.start() ? "S" : "E", badge.height() * 0.66, Qt::black);
}

void paintSolidArrow(QPainter& painter, const QLineF& line)
{
    const QPointF along = line.p2() - line.p1();
    const QPointF across = QPointF(-along.y(), along.x());
    const QPointF neck = line.pointAt(0.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(QList<QPointF>{line.p1() + across * 0.08, neck + across * 0.08, neck + across * 0.28,
                                       line.p2(), neck - across * 0.28, neck - across * 0.08,
                                       line.p1() - across * 0.08});
}

/// At a gate the arrow stands outside. Elsewhere the marker has its letter, and the arrow is on its first
/// open side.
void paintWayInOrOut(const Canvas& canvas, const Maze& maze, Cell marker, std::optional<Direction> gate,
                     qreal arrowLength)
{
    const auto* const openSide = std::ranges::find_if(
        AllDirections, [&](Direction side) { return maze.isOpen(neighbour(marker, side)); });
    const Cell step =
        neighbour({}, gate.value_or(openSide == AllDirections.end() ? Direction::Up : *openSide));
    const QPointF way(step.col, step.row);
    const QPointF centre = canvas.rectOf(marker).center();
    const qreal badge = std::max(canvas.cell * (maze.hasPieces() ? 0.72 : 1.6), 6.0);
    const qreal near = gate ? canvas.cell : badge / 2;
    const QLineF outwards(centre + way * near,
                          centre +
                              way * (near + (gate ? arrowLength : badge * (maze.hasPieces() ? 0.4 : 0.9))));
    paintSolidArrow(canvas.painter, gate.has_value() == (marker == maze.exit())
                                        ? outwards
                                        : QLineF(outwards.p2(), outwards.p1()));
    if (!gate || maze.hasPieces()) {
        paintMarkerBadge(canvas, maze, marker, badge);
    }
}

/// Slides and costs are counted in cells, which thin walls do not show.
void paintCellDots(const Canvas& canvas, const Maze& maze)
{
    QPainterPath dots;
    for (const Cell cell : maze.openCells().first(MaxCellsAsShapes)) {
        if (maze.symbolAt(cell) == symbols::Floor) {
            dots.addEllipse(squareAround(canvas.rectOf(cell).center(), canvas.cell * 0.12));
        }
    }
    canvas.painter.fillPath(dots, QColor(PieceGrey));
}

} // namespace

void paintPaperPiece(QPainter& painter, const QRectF& rect, const Tile& piece, const Art& art)
{
    // Drawn large and scaled down, as paper keeps the detail that a screen loses in a small cell.
    constexpr qreal Side = 100;
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / Side, rect.height() / Side);
    paintPiece(painter, QRectF(0, 0, Side, Side), piece, art);
    painter.restore();
}

QRectF paintPaperMap(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route,
                     WallStyle style)
{
    const Size size = maze.size();
    const qreal cell = std::min({(room.width() - 2 * RulerWidth) / size.cols,
                                 (room.height() - RulerHeight) / size.rows, LargestCell});
    const Canvas canvas{painter, {room.center().x() - cell * size.cols / 2, room.top() + RulerHeight}, cell};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.translate(canvas.origin);
    painter.scale(cell, cell);
    if (style == WallStyle::Blocks) {
        paintWalls(painter, maze, style, cell);
    }
    if (cell >= SmallestRuledCell * (style == WallStyle::Lines ? 3 : 1)) { // or it would be taken for walls
        paintRuling(painter, size, cell);
    }
    paintRoute(painter, route, cell, style);
    if (style == WallStyle::Lines) {
        // The map's edge is its frame, so no wall is drawn beyond it, among the numbers.
        painter.setClipRect(QRectF(0, 0, size.cols, size.rows));
        paintWalls(painter, maze, style, cell);
    }
    painter.restore();
    if (maze.hasPieces() && size.cellCount() <= MaxCellsAsShapes) {
        paintPieces(canvas, maze);
    }
    const QRectF map = canvas.rectOf(Area::of(size));
    painter.setPen(QPen(Qt::black, 1));
    painter.drawRect(map);
    paintNumbers(canvas, size);
    for (const Cell marker : {maze.start(), maze.exit()}) {
        paintMarkerBadge(canvas, maze, marker, std::max(cell * 0.72, 9.0));
    }
    painter.restore();
    return map.adjusted(-RulerWidth, -RulerHeight, RulerWidth, 0);
}

void paintPuzzle(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route)
{
    const Area area = openAreaOf(maze);
    const qreal arrowLength = std::min(room.width(), room.height()) * 0.045;
    // The outer walls are half a cell beyond the open cells.
    const qreal cell = std::min((room.width() - 2 * arrowLength) / (area.size().cols + 1),
                                (room.height() - 2 * arrowLength) / (area.size().rows + 1));
    const Canvas canvas{
        painter, room.center() - QPointF(area.left + area.right, area.top + area.bottom) * cell / 2, cell};
    const std::array markers{std::pair(maze.start(), gateOf(maze, area, maze.start(), Direction::Up)),
                             std::pair(maze.exit(), gateOf(maze, area, maze.exit(), Direction::Down))};
    std::vector<Cell> gaps;
    for (const auto& [marker, gate] : markers) {
        if (gate) {
            gaps.push_back(neighbour(marker, *gate));
        }
    }
    const bool isDrawnAsShapes = maze.size().cellCount() <= MaxCellsAsShapes;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    painter.translate(canvas.origin);
    painter.scale(cell, cell);
    paintWalls(painter, maze, WallStyle::Lines, cell, gaps);
    paintRoute(painter, route, cell, WallStyle::Lines);
    painter.restore();
    if (maze.hasPieces() && isDrawnAsShapes) {
        paintCellDots(canvas, maze);
        paintPieces(canvas, maze);
    }
    for (const auto& [marker, gate] : markers) {
        paintWayInOrOut(canvas, maze, marker, gate, arrowLength);
    }
    painter.restore();
}

bool hasWayInAndOut(const Maze& maze)
{
    const Area area = openAreaOf(maze);
    return gateOf(maze, area, maze.start(), Direction::Up) &&
           gateOf(maze, area, maze.exit(), Direction::Down);
}

} // namespace mazewright
