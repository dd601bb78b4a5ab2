#pragma once

#include "core/map/cell.h"

#include <QImage>
#include <QPainter>

#include <cmath>

namespace mazewright {

/// A hash of a place, whose high bits look random.
constexpr quint32 scatterOf(Cell cell)
{
    return (cell.row * 0x9E3779B1U ^ cell.col * 0x85EBCA6BU) * 0xC2B2AE35U;
}

/// A painter that works in device pixels, and where the map lies in them. Cells that are large enough to
/// show a seam start and end on whole pixels, so there is none at any zoom or scale factor.
struct Canvas {
    /// Below this many pixels a cell, the map is sampled into an image rather than drawn cell by cell.
    static constexpr qreal SmallestDrawnCell = 10;

    QPainter& painter;
    QPointF origin;
    /// Pixels a cell.
    qreal cell = 1;
    /// The pixels that need painting.
    QRect exposed;
    /// Pixels for each logical pixel.
    qreal scale = 1;

    bool isSampled() const { return cell < SmallestDrawnCell; }
    QRectF rectOf(Cell at) const { return {origin + QPointF(at.col, at.row) * cell, QSizeF(cell, cell)}; }
    QRectF rectOf(Area area) const
    {
        return {rectOf(Cell{area.top, area.left}).topLeft(), rectOf(Cell{area.bottom, area.right}).topLeft()};
    }
    int rowAt(qreal y) const { return static_cast<int>(std::floor((y - origin.y()) / cell)); }
    int colAt(qreal x) const { return static_cast<int>(std::floor((x - origin.x()) / cell)); }
    /// The cells that reach into the exposed pixels, or within `margin` pixels of them.
    Area exposedCells(qreal margin = 0) const
    {
        const QRectF rect = QRectF(exposed).adjusted(-margin, -margin, margin, margin);
        return {rowAt(rect.top()), colAt(rect.left()), rowAt(rect.bottom()) + 1, colAt(rect.right()) + 1};
    }

    /// Gives each exposed pixel of a map the premultiplied `colourOf` its cell. The cost follows the pixels,
    /// however many cells there are.
    template <typename ColourOf>
    void sample(Size size, ColourOf colourOf) const
    {
        const QRect pixels = exposed & rectOf(Area::of(size)).toRect();
        if (pixels.isEmpty()) {
            return;
        }
        // Where cells are smaller than pixels, a regular choice among them would beat against the maze's own
        // lattice and show patterns that are not there. So each pixel takes one of four cells, by a hash.
        const int scatter = cell < 1 ? 1 : 0;
        std::vector<int> cols(pixels.width());
        for (int x = 0; x < pixels.width(); ++x) {
            cols[x] = std::clamp(colAt(pixels.left() + x + 0.5), 0, size.cols - 1);
        }
        QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        int rowAbove = -1;
        for (int y = 0; y < pixels.height(); ++y) {
            const int row = std::clamp(rowAt(pixels.top() + y + 0.5), 0, size.rows - 1);
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
            // Where a cell covers several pixels, its colour is asked for only once.
            if (row == rowAbove) {
                std::copy_n(line - pixels.width(), pixels.width(), line);
                continue;
            }
            rowAbove = row;
            for (int x = 0; x < pixels.width(); ++x) {
                if (x > 0 && cols[x] == cols[x - 1]) {
                    line[x] = line[x - 1];
                    continue;
                }
                const auto hash = static_cast<int>(scatterOf({row, cols[x]}) >> 30);
                line[x] = colourOf(size.clamped({row ^ (hash & scatter), cols[x] ^ (hash >> 1 & scatter)}));
            }
        }
        painter.drawImage(pixels.topLeft(), image);
    }
};

inline QRectF squareAround(QPointF centre, qreal side)
{
    return {centre - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// Bold text of `height` pixels in the middle of `rect`.
inline void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, qreal height,
                      const QColor& colour)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(height)));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace mazewright
