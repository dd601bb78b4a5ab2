#include "app/picture/marks_painter.h"

#include <QPainterPath>

namespace mazewright {
namespace {

// In logical pixels. A mark never shrinks below this, so it can be found on the largest map.
constexpr qreal SmallestMark = 14;

class MarkPainter {
public:
    MarkPainter(const Canvas& canvas, Size size, const Theme& theme)
        : m_canvas(canvas),
          m_painter(canvas.painter),
          m_size(size),
          m_theme(theme),
          m_side(std::max(canvas.cell, SmallestMark * canvas.scale)),
          m_exposed(canvas.exposedCells(m_side))
    {
    }

    void operator()(const CellsMark& mark) const
    {
        for (const Cell cell : mark.cells) {
            if (!m_exposed.contains(cell)) {
                continue;
            }
            if (mark.role == MarkRole::Refused) {
                paintRefusal(cell);
            } else {
                paintOutline(cell, mark.role);
            }
        }
    }

    void operator()(const RegionMark& mark) const
    {
        if (m_canvas.cell < 2 * Canvas::SmallestDrawnCell) {
            const QRgb tint = qPremultiply(faded(m_theme.colourOf(mark.role), 0.5F).rgba());
            m_canvas.sample(mark.cells.size(),
                            [&](Cell cell) { return mark.cells.contains(cell) ? tint : 0; });
            return;
        }
        const QImage stamp = regionStamp(mark.role);
        for (int row = m_exposed.top; row < m_exposed.bottom; ++row) {
            for (int col = m_exposed.left; col < m_exposed.right; ++col) {
                if (mark.cells.contains({row, col})) {
                    m_painter.drawImage(m_canvas.rectOf(Cell{row, col}).topLeft(), stamp);
                }
            }
        }
    }

    void operator()(const PathMark& mark) const
    {
        // Opaque lines, one for each step: a path that crosses itself a thousand times stays cheap.
        QList<QLineF> steps;
        for (std::size_t index = 1; index < mark.cells.size(); ++index) {
            if (m_exposed.contains(mark.cells[index])) {
                steps.append(stepBetween(mark.cells[index - 1], mark.cells[index], index == 1,
                                         index + 1 == mark.cells.size()));
            }
        }
        const QColor colour =
            mixed(m_theme.floor, m_theme.colourOf(mark.role), m_canvas.isSampled() ? 1 : 0.7F);
        m_painter.setPen(roundPen(colour, std::max(m_canvas.cell * 0.12, 2 * m_canvas.scale)));
        m_painter.drawLines(steps);
    }

    void operator()(const ArrowMark& mark) const
    {
        const QPolygonF arrow(
            QList<QPointF>{{-0.3, 0}, {0, -0.26}, {0, -0.1}, {0.26, -0.1}, {0.26, 0.1}, {0, 0.1}, {0, 0.26}});
        const QPointF centre = centreOf(mark.cell);
        QTransform place;
        place.translate(centre.x(), centre.y()).rotate(90 * numberOf(mark.direction)).scale(m_side, m_side);
        m_painter.setPen(roundPen(m_theme.label, m_side * 0.04));
        m_painter.setBrush(m_theme.colourOf(mark.role));
        m_painter.drawPolygon(place.map(arrow));
    }

private:
    static QPen roundPen(const QColor& colour, qreal width)
    {
        return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }

    QPointF centreOf(Cell cell) const { return m_canvas.rectOf(cell).center(); }

    /// The two ends of a path stop short, to leave what stands there in view.
    QLineF stepBetween(Cell from, Cell to, bool isFirst, bool isLast) const
    {
        const QLineF line(centreOf(from), centreOf(to));
        return {line.pointAt(isFirst ? 0.42 : 0), line.pointAt(isLast ? 0.62 : 1)};
    }

    /// One cell of a region. A warning is hatched, so that it is not told from the others by colour alone.
    QImage regionStamp(MarkRole role) const
    {
        const QColor colour = m_theme.colourOf(role);
        QImage stamp(QSizeF(m_canvas.cell, m_canvas.cell).toSize(), QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(m_canvas.cell, m_canvas.cell);
        painter.setPen(QPen(faded(colour, 0.7F), 0.025));
        painter.setBrush(faded(colour, 0.24F));
        painter.drawRoundedRect(QRectF(0.07, 0.07, 0.86, 0.86), 0.14, 0.14);
        if (role == MarkRole::Warning) {
            painter.setPen(roundPen(colour, 0.05));
            painter.drawLines(
                QList<QLineF>{{0.25, 0.75, 0.75, 0.25}, {0.25, 0.48, 0.48, 0.25}, {0.52, 0.75, 0.75, 0.52}});
        }
        return stamp;
    }

    void paintRefusal(Cell cell) const
    {
        const QPointF centre = (centreOf(cell) + centreOf(m_size.clamped(cell))) / 2;
        const qreal radius =
            std::max(m_canvas.cell * (m_size.contains(cell) ? 0.27 : 0.16), 7 * m_canvas.scale);
        m_painter.setPen(QPen(m_theme.label, radius * 0.14));
        m_painter.setBrush(m_theme.colourOf(MarkRole::Refused));
        m_painter.drawEllipse(centre, radius, radius);
        m_painter.setPen(roundPen(m_theme.label, radius * 0.26));
        const QRectF cross = squareAround(centre, radius * 0.72);
        m_painter.drawLine(cross.topLeft(), cross.bottomRight());
        m_painter.drawLine(cross.bottomLeft(), cross.topRight());
    }

    void paintOutline(Cell cell, MarkRole role) const
    {
        const QColor colour = m_theme.colourOf(role);
        if (role == MarkRole::Hover) {
            m_painter.fillRect(m_canvas.rectOf(cell), faded(colour, 0.2F));
            return;
        }
        const qreal width = std::clamp(m_side * 0.05, 2 * m_canvas.scale, 5 * m_canvas.scale);
        const QRectF rect = squareAround(centreOf(cell), m_side - width * 1.6);
        QPainterPath shape;
        if (role == MarkRole::Cursor) {
            // Corners only, which leaves the outline of a problem visible under the cursor.
            for (const QPointF corner :
                 {rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()}) {
                const QPointF inwards = (rect.center() - corner) * 0.5;
                shape.moveTo(corner + QPointF(inwards.x(), 0));
                shape.lineTo(corner);
                shape.lineTo(corner + QPointF(0, inwards.y()));
            }
        } else {
            shape.addRoundedRect(rect, m_side * 0.12, m_side * 0.12);
            m_painter.fillPath(shape, faded(colour, 0.14F));
        }
        m_painter.strokePath(shape, roundPen(m_theme.label, width * 1.6));
        m_painter.strokePath(shape, roundPen(colour, width));
    }

    const Canvas& m_canvas;
    QPainter& m_painter;
    Size m_size;
    const Theme& m_theme;
    qreal m_side;
    Area m_exposed;
};

} // namespace

void paintMarks(const Canvas& canvas, Size size, const Marks& marks, const Theme& theme)
{
    const MarkPainter painter(canvas, size, theme);
    for (const Mark& mark : marks) {
        std::visit(painter, mark);
    }
}

} // namespace mazewright
