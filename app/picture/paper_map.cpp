#include "app/picture/paper_map.h"

#include "app/picture/canvas.h"
#include "app/picture/piece_painter.h"
#include "app/picture/ruler_painter.h"
#include "app/picture/step_lines.h"
#include "app/picture/wall_lines.h"
#include "core/analysis/plain/plain_map.h"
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

/// Draws the cells that pass the test in one colour, and the others in another. Here and in the next four,
/// the painter's unit is a cell.
template <typename Predicate>
void paintAsBits(QPainter& painter, Size size, QRgb ink, QRgb blank, Predicate isInked)
{
    QImage bits(size.cols, size.rows, QImage::Format_MonoLSB);
    bits.setColorTable({ink, blank});
    bits.fill(0);
    for (int row = 0; row < size.rows; ++row) {
        uchar* line = bits.scanLine(row);
        for (int col = 0; col < size.cols; ++col) {
            line[col / 8] |= (isInked(Cell{row, col}) ? 0 : 1) << col % 8;
        }
    }
    painter.drawImage(QRectF(0, 0, size.cols, size.rows), bits);
}

void paintWallsAsBits(QPainter& painter, const Maze& maze, WallStyle style)
{
    const auto isInked = [&](Cell cell) {
        return !maze.isOpen(cell) &&
               (style == WallStyle::Blocks || std::ranges::any_of(AllDirections, [&](Direction side) {
                    return maze.isOpen(neighbour(cell, side)) ||
                           maze.isOpen(
                               neighbour(neighbour(cell, side), AllDirections[(numberOf(side) + 1) % 4]));
                }));
    };
    paintAsBits(painter, maze.size(), qRgb(0, 0, 0), qRgb(255, 255, 255), isInked);
    if (maze.hasPieces()) {
        paintAsBits(painter, maze.size(), PieceGrey, qRgba(0, 0, 0, 0),
                    [&](Cell cell) { return maze.tileAt(cell).isPiece(); });
    }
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

void paintRoute(QPainter& painter, const Maze& maze, const std::vector<Cell>& route, qreal cell,
                WallStyle style)
{
    // A thin black line would be taken for a thin wall, or be lost among the line art of the pieces.
    const bool isBroad = style == WallStyle::Lines || !isPlainMap(maze);
    // Slides often run side by side, and need a gap between them.
    const qreal broadWidth = !maze.movement().isWalking() ? 0.2 : maze.hasPieces() ? 0.42 : 0.7;
    const QPen pen(isBroad ? QColor(PieceGrey) : Qt::black, std::max(isBroad ? broadWidth : 0.14, 0.5 / cell),
                   Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const Ground ground{maze.size(), maze.movement()};
    const QPointF toMiddle(0.5, 0.5);
    QPolygonF corners;
    const auto drawCorners = [&] {
        painter.setPen(pen);
        painter.drawPolyline(corners.translated(toMiddle));
        corners.clear();
    };
    for (std::size_t index = 1; index < route.size(); ++index) {
        const StepLines lines = ground.linesBetween(route[index - 1], route[index]);
        if (lines.isEmpty()) {
            painter.setPen(QPen(pen.color(), pen.widthF() / 3, Qt::DashLine));
            painter.drawLine(QLineF(middleOf(route[index - 1]), middleOf(route[index])).translated(toMiddle));
        } else if (!maze.movement().isWalking()) { // A line alone would not show where a leap comes down.
            painter.setPen(QPen(pen.color(), pen.widthF() * 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoint(lines.back().p2() + toMiddle);
        }
        for (const QLineF& line : lines) {
            if (corners.isEmpty() || corners.last() != line.p1()) {
                drawCorners();
                corners << line.p1();
            } else if (qFuzzyCompare(QLineF(corners[corners.size() - 2], line.p1()).angle() + 1,
                                     line.angle() + 1)) {
                corners.removeLast(); // It goes straight on.
            }
            corners << line.p2();
        }
    }
    drawCorners();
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

/// The badge keeps within its cell or its corridor, so that it hides no wall. One that is too small to find
/// gets a pale halo, through which the walls show.
void paintMarkerBadge(const Canvas& canvas, const Maze& maze, Cell marker, WallStyle style)
{
    constexpr qreal UsualSide = 14;
    constexpr qreal SmallestClearSide = 7;
    const qreal room = canvas.cell * (style == WallStyle::Lines ? roomBetweenLines(maze, marker) : 0.94);
    const qreal side = std::min(room, std::max(canvas.cell * 0.72, UsualSide));
    const QPointF centre = canvas.rectOf(marker).center();
    const bool isStart = marker == maze.start();
    const auto drawShape = [&](qreal width) {
        const qreal radius = isStart ? width / 2 : 0;
        canvas.painter.drawRoundedRect(squareAround(centre, width), radius, radius);
    };
    if (side < SmallestClearSide) {
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(QColor(0, 0, 0, 90));
        drawShape(UsualSide);
    }
    canvas.painter.setPen(QPen(Qt::black, side * 0.06));
    canvas.painter.setBrush(Qt::white);
    drawShape(side);
    drawLabel(canvas.painter, squareAround(centre, side), isStart ? "S" : "E", side * 0.7, Qt::black);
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

/// It stands outside the gap in the wall, and points in at the start or out from the exit.
void paintWayInOrOut(const Canvas& canvas, const Maze& maze, Cell marker, Direction gate, qreal arrowLength)
{
    const Cell step = neighbour({}, gate);
    const QPointF way(step.col, step.row);
    const QPointF inner = canvas.rectOf(marker).center() + way * canvas.cell;
    const QPointF outer = inner + way * arrowLength;
    paintSolidArrow(canvas.painter, marker == maze.exit() ? QLineF(inner, outer) : QLineF(outer, inner));
}

/// The whole map in a frame, with its cells ruled and both markers lettered.
void paintRuledMap(const Canvas& canvas, const Maze& maze, const std::vector<Cell>& route, WallStyle style)
{
    QPainter& painter = canvas.painter;
    const Size size = maze.size();
    const qreal cell = canvas.cell;
    painter.save();
    painter.translate(canvas.origin);
    painter.scale(cell, cell);
    if (style == WallStyle::Blocks) {
        paintWalls(painter, maze, style, cell);
    }
    if (cell >= SmallestRuledCell * (style == WallStyle::Lines ? 3 : 1)) { // or it would be taken for walls
        paintRuling(painter, size, cell);
    }
    paintRoute(painter, maze, route, cell, style);
    if (style == WallStyle::Lines) {
        // The map's edge is its frame, so no wall is drawn beyond it, among the numbers.
        painter.setClipRect(QRectF(0, 0, size.cols, size.rows));
        paintWalls(painter, maze, style, cell);
    }
    painter.restore();
    if (maze.hasPieces() && size.cellCount() <= MaxCellsAsShapes) {
        paintPieces(canvas, maze);
    }
    painter.setPen(QPen(Qt::black, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(canvas.rectOf(Area::of(size)));
    for (const Cell marker : {maze.start(), maze.exit()}) {
        paintMarkerBadge(canvas, maze, marker, style);
    }
}

void paintCellPuzzle(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route)
{
    const Size size = maze.size();
    const qreal cell = std::min(room.width() / size.cols, room.height() / size.rows);
    const Canvas canvas{painter, room.center() - QPointF(size.cols, size.rows) * cell / 2, cell};
    paintRuledMap(canvas, maze, route, WallStyle::Blocks);
}

/// The side on which the outer wall can be opened for a marker, if there is one.
std::optional<Direction> openingFor(const Maze& maze, Area openArea, Cell marker)
{
    return gateOf(maze, openArea, marker, marker == maze.start() ? Direction::Up : Direction::Down);
}

void paintLinePuzzle(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route,
                     MarkerStyle style)
{
    const Area area = openAreaOf(maze);
    const qreal arrowLength = std::min(room.width(), room.height()) * 0.045;
    // The outer walls are half a cell beyond the open cells.
    const qreal cell = std::min((room.width() - 2 * arrowLength) / (area.size().cols + 1),
                                (room.height() - 2 * arrowLength) / (area.size().rows + 1));
    const Canvas canvas{
        painter, room.center() - QPointF(area.left + area.right, area.top + area.bottom) * cell / 2, cell};
    std::vector<Cell> gaps;
    if (style == MarkerStyle::Arrows) {
        for (const Cell marker : {maze.start(), maze.exit()}) {
            gaps.push_back(neighbour(marker, *openingFor(maze, area, marker)));
        }
    }
    painter.save();
    painter.translate(canvas.origin);
    painter.scale(cell, cell);
    paintWalls(painter, maze, WallStyle::Lines, cell, gaps);
    paintRoute(painter, maze, route, cell, WallStyle::Lines);
    painter.restore();
    for (const Cell marker : {maze.start(), maze.exit()}) {
        if (style == MarkerStyle::Arrows) {
            paintWayInOrOut(canvas, maze, marker, *openingFor(maze, area, marker), arrowLength);
        } else {
            paintMarkerBadge(canvas, maze, marker, WallStyle::Lines);
        }
    }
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

WallStyle wallStyleFor(const Maze& maze, WallStyle wanted)
{
    return isPlainMap(maze) ? wanted : WallStyle::Blocks;
}

QRectF paperMapRect(const QRectF& room, Size size)
{
    const qreal cell = std::min({(room.width() - 2 * RulerWidth) / size.cols,
                                 (room.height() - RulerHeight) / size.rows, LargestCell});
    return {room.center().x() - cell * size.cols / 2, room.top() + RulerHeight, cell * size.cols,
            cell * size.rows};
}

void paintPaperMap(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route,
                   WallStyle wanted)
{
    const QRectF cells = paperMapRect(room, maze.size());
    const Canvas canvas{painter, cells.topLeft(), cells.width() / maze.size().cols};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintRuledMap(canvas, maze, route, wallStyleFor(maze, wanted));
    paintNumbers(canvas, maze.size());
    painter.restore();
}

void paintPuzzle(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route,
                 MarkerStyle wanted)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (wallStyleFor(maze, WallStyle::Lines) == WallStyle::Lines) {
        paintLinePuzzle(painter, room, maze, route, markerStyleFor(maze, wanted));
    } else {
        paintCellPuzzle(painter, room, maze, route);
    }
    painter.restore();
}

MarkerStyle markerStyleFor(const Maze& maze, MarkerStyle wanted)
{
    if (wanted == MarkerStyle::Letters || !isPlainMap(maze)) {
        return MarkerStyle::Letters;
    }
    const Area area = openAreaOf(maze);
    const bool hasBothOpenings = openingFor(maze, area, maze.start()) && openingFor(maze, area, maze.exit());
    return hasBothOpenings ? MarkerStyle::Arrows : MarkerStyle::Letters;
}

} // namespace mazewright
