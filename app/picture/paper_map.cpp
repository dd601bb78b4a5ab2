#include "app/picture/paper_map.h"

#include "app/picture/canvas.h"
#include "app/picture/path_painter.h"
#include "app/picture/piece_painter.h"
#include "app/picture/ruler_painter.h"
#include "core/map/maze.h"

#include <QPainterPath>
#include <Qt>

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

/// The painter's unit is a cell.
void paintWalls(QPainter& painter, const Maze& maze)
{
    const Size size = maze.size();
    if (size.cellCount() > MaxCellsAsShapes) {
        QImage bits(size.cols, size.rows, QImage::Format_MonoLSB);
        bits.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
        bits.fill(0);
        for (int row = 0; row < size.rows; ++row) {
            uchar* line = bits.scanLine(row);
            for (int col = 0; col < size.cols; ++col) {
                line[col / 8] |= (maze.isOpen({row, col}) ? 1 : 0) << col % 8;
            }
        }
        painter.drawImage(QRectF(0, 0, size.cols, size.rows), bits);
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

void paintRoute(QPainter& painter, const std::vector<Cell>& route, qreal cell)
{
    const auto centreOf = [&](std::size_t index) {
        return QPointF(route[index].col + 0.5, route[index].row + 0.5);
    };
    const QPen pen(Qt::black, std::max(0.14, 0.5 / cell), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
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
            painter.setPen(QPen(Qt::black, pen.widthF() / 3, Qt::DashLine));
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
    const int colStep =
        numberingStep(canvas.cell, height * 0.75 * static_cast<qreal>(QString::number(size.cols).size()));
    for (int col = colStep; col <= size.cols; col += colStep) {
        number({canvas.rectOf(toCell({1, col})).center().x(), canvas.origin.y() - RulerHeight / 2}, col);
    }
    const int rowStep = numberingStep(canvas.cell, height * 1.2);
    for (int row = rowStep; row <= size.rows; row += rowStep) {
        number({canvas.origin.x() - RulerWidth / 2, canvas.rectOf(toCell({row, 1})).center().y()}, row);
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

QRectF paintPaperMap(QPainter& painter, const QRectF& room, const Maze& maze, const std::vector<Cell>& route)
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
    paintWalls(painter, maze);
    if (cell >= SmallestRuledCell) {
        paintRuling(painter, size, cell);
    }
    paintRoute(painter, route, cell);
    painter.restore();
    if (maze.hasPieces() && size.cellCount() <= MaxCellsAsShapes) {
        paintPieces(canvas, maze);
    }
    const QRectF map = canvas.rectOf(Area::of(size));
    painter.setPen(QPen(Qt::black, 1));
    painter.drawRect(map);
    paintNumbers(canvas, size);
    for (const Cell marker : {maze.start(), maze.exit()}) {
        const QRectF badge = squareAround(canvas.rectOf(marker).center(), std::max(cell * 0.72, 9.0));
        const qreal radius = marker == maze.start() ? badge.width() / 2 : 0;
        painter.setPen(QPen(Qt::black, badge.width() * 0.06));
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(badge, radius, radius);
        drawLabel(painter, badge, marker == maze.start() ? "S" : "E", badge.height() * 0.66, Qt::black);
    }
    painter.restore();
    return map.adjusted(-RulerWidth, -RulerHeight, RulerWidth, 0);
}

} // namespace mazewright
