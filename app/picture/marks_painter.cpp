#include "app/picture/marks_painter.h"

#include "app/picture/caption_painter.h"
#include "app/picture/path_painter.h"
#include "app/picture/policy_painter.h"

#include <QPainterPath>

namespace mazewright {
namespace {

// In logical pixels. A mark never shrinks below this, so it can be found on the largest map.
constexpr qreal SmallestMark = 14;

class MarkPainter {
public:
    MarkPainter(const Canvas& canvas, const Draft& map, const Theme& theme)
        : m_canvas(canvas),
          m_painter(canvas.painter),
          m_ground{map.extent(), map.movement()},
          m_theme(theme),
          m_side(std::max(canvas.cell, SmallestMark * canvas.scale)),
          m_exposed(canvas.exposedCells(m_side))
    {
    }

    void operator()(const CellsMark& mark) const
    {
        for (const Cell cell : mark.cells) {
            if (!m_exposed.contains(m_ground.size.clamped(cell))) {
                continue;
            }
            if (mark.role == MarkRole::Refused) {
                paintRefusal(cell);
            } else if (mark.role == MarkRole::Danger || mark.role == MarkRole::Repair) {
                paintSign(cell, mark.role);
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
        forEachExposed([&](Cell cell) {
            if (mark.cells.contains(cell)) {
                m_painter.drawImage(m_canvas.rectOf(cell).topLeft(), stamp);
            }
        });
    }

    void operator()(const PathMark& mark) const { paintPath(m_canvas, mark, m_ground, m_theme); }
    void operator()(const OrderedPathMark& mark) const { paintPath(m_canvas, mark, m_ground, m_theme); }
    void operator()(const LinkMark& mark) const { paintLink(m_canvas, mark, m_theme); }

    void operator()(const MaskMark& mark) const
    {
        const QColor tint = faded(m_theme.colourOf(mark.role), mark.role == MarkRole::Fog ? 1 : 0.3F);
        if (m_canvas.isSampled()) {
            m_canvas.sample(mark.size, [&, pixel = qPremultiply(tint.rgba())](Cell cell) {
                return mark.contains(cell) ? pixel : 0;
            });
            return;
        }
        forEachExposed([&](Cell cell) {
            if (mark.contains(cell)) {
                m_painter.fillRect(m_canvas.rectOf(cell).toRect(), tint);
            }
        });
    }

    void operator()(const PaintMark& mark) const
    {
        m_canvas.sample(mark.size, [&](Cell cell) -> QRgb {
            const std::optional<PaintMark::Paint> paint = mark.paintAt(cell);
            if (!paint) {
                return 0;
            }
            return qPremultiply(
                faded(paint->colour.isValid() ? paint->colour : m_theme.colourOf(mark.role), 0.45F).rgba());
        });
        if (m_canvas.isSampled()) {
            return;
        }
        forEachExposed([&](Cell cell) {
            if (const std::optional<PaintMark::Paint> paint = mark.paintAt(cell)) {
                paintNote(m_canvas, cell, paint->text, m_theme);
            }
        });
    }

    void operator()(const ArrowMark& mark) const
    {
        const QPolygonF arrow(
            QList<QPointF>{{-0.3, 0}, {0, -0.26}, {0, -0.1}, {0.26, -0.1}, {0.26, 0.1}, {0, 0.1}, {0, 0.26}});
        const QPointF centre = centreOf(mark.cell);
        QTransform place;
        place.translate(centre.x(), centre.y()).rotate(angleOf(mark.step)).scale(m_side, m_side);
        m_painter.setPen(roundPen(m_theme.label, m_side * 0.04));
        m_painter.setBrush(m_theme.colourOf(mark.role));
        m_painter.drawPolygon(place.map(arrow));
    }

    void operator()(const BadgeMark& mark) const { paintBadge(m_canvas, mark, m_theme); }

    void operator()(const AreaMark& mark) const
    {
        const qreal width = 2 * m_canvas.scale;
        // Cut to what is exposed, as a dashed line costs by its length.
        const QRectF rect = m_canvas.rectOf(mark.area.intersected(m_exposed.grown(1)));
        if (rect.isEmpty()) {
            return;
        }
        m_painter.fillRect(rect, faded(m_theme.colourOf(mark.role), 0.16F));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(m_theme.label, width * 1.5));
        m_painter.drawRect(rect);
        m_painter.setPen(QPen(m_theme.colourOf(mark.role), width * 1.5, Qt::DashLine, Qt::FlatCap));
        m_painter.drawRect(rect);
    }

    void operator()(const FieldMark& mark) const
    {
        constexpr int Shades = 64;
        std::array<QRgb, Shades + 1> tints{};
        for (int shade = 0; shade <= Shades; ++shade) {
            tints[shade] = qPremultiply(
                faded(m_theme.colourOf(mark.role), std::lerp(0.05F, m_canvas.isSampled() ? 0.9F : 0.55F,
                                                             static_cast<float>(shade) / Shades))
                    .rgba());
        }
        const std::int64_t furthest = std::max(mark.values.furthest(), 1);
        m_canvas.sample(mark.values.size(), [&](Cell cell) {
            const std::optional<int> value = mark.values.at(cell);
            return value ? tints[std::int64_t{*value} * Shades / furthest] : 0;
        });
        const auto textOf = [&](std::int64_t value) {
            return mark.decimals == 0
                       ? QString::number(value)
                       : QString::number(static_cast<double>(value) / std::pow(10, mark.decimals), 'f',
                                         mark.decimals);
        };
        const qreal height =
            m_canvas.cell * std::min(0.34, 1.3 / static_cast<qreal>(textOf(furthest).size()));
        if (height >= 7.5 * m_canvas.scale) {
            forEachExposed([&](Cell cell) {
                if (const std::optional<int> value = mark.values.at(cell); value > 0) {
                    drawLabel(m_painter, m_canvas.rectOf(cell), textOf(*value), height, m_theme.text);
                }
            });
        }
    }

    void operator()(const PolicyMark& mark) const { paintPolicy(m_canvas, mark, m_theme); }

    void operator()(const CaptionMark&) const {} // they lie above the player, and have their own painter

    // The board hands this one to the painter of the map.
    void operator()(const StateMark&) const {}

private:
    template <typename Visitor>
    void forEachExposed(Visitor visit) const
    {
        for (int row = m_exposed.top; row < m_exposed.bottom; ++row) {
            for (int col = m_exposed.left; col < m_exposed.right; ++col) {
                visit(Cell{row, col});
            }
        }
    }

    static QPen roundPen(const QColor& colour, qreal width)
    {
        return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }

    QPointF centreOf(Cell cell) const { return m_canvas.rectOf(cell).center(); }

    /// One cell of a region. Regions that can be on the board together differ in pattern, not only in colour.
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
        painter.setPen(roundPen(colour, 0.05));
        painter.setBrush(Qt::NoBrush);
        if (role == MarkRole::DeadEnd) {
            painter.drawEllipse(QPointF(0.5, 0.5), 0.33, 0.33);
        } else if (role == MarkRole::ChokePoint) {
            painter.drawPolygon(QList<QPointF>{{0.5, 0.13}, {0.87, 0.5}, {0.5, 0.87}, {0.13, 0.5}});
        } else if (role == MarkRole::Changed) {
            painter.drawRoundedRect(QRectF(0.06, 0.06, 0.88, 0.88), 0.14, 0.14);
        } else if (role == MarkRole::Trap) { // bars, clear of what stands in the cell
            for (const qreal x : {0.2, 0.4, 0.6, 0.8}) {
                painter.drawLines(QList<QLineF>{{x, 0.08, x, 0.2}, {x, 0.8, x, 0.92}});
            }
        } else if (role == MarkRole::Idle) { // the Z of something that sleeps
            painter.setBrush(colour);
            painter.drawEllipse(QPointF(0.78, 0.22), 0.17, 0.17);
            painter.setPen(roundPen(m_theme.label, 0.045));
            painter.drawPolyline(QList<QPointF>{{0.7, 0.14}, {0.86, 0.14}, {0.7, 0.3}, {0.86, 0.3}});
        } else if (role == MarkRole::Warning) {
            painter.drawLines(
                QList<QLineF>{{0.25, 0.75, 0.75, 0.25}, {0.25, 0.48, 0.48, 0.25}, {0.52, 0.75, 0.75, 0.52}});
        }
        return stamp;
    }

    void paintRefusal(Cell cell) const
    {
        const Cell inside = m_ground.size.clamped(cell);
        const QPointF outwards(std::clamp(cell.col - inside.col, -1, 1),
                               std::clamp(cell.row - inside.row, -1, 1));
        const QPointF centre = centreOf(inside) + outwards * m_canvas.cell / 2;
        const qreal radius = std::max(m_canvas.cell * (cell == inside ? 0.27 : 0.16), 7 * m_canvas.scale);
        m_painter.setPen(QPen(m_theme.label, radius * 0.14));
        m_painter.setBrush(m_theme.colourOf(MarkRole::Refused));
        m_painter.drawEllipse(centre, radius, radius);
        m_painter.setPen(roundPen(m_theme.label, radius * 0.26));
        const QRectF cross = squareAround(centre, radius * 0.72);
        m_painter.drawLine(cross.topLeft(), cross.bottomRight());
        m_painter.drawLine(cross.bottomLeft(), cross.topRight());
    }

    /// A warning triangle for a danger, and a minus for a wall to remove.
    void paintSign(Cell cell, MarkRole role) const
    {
        const QColor colour = m_theme.colourOf(role);
        if (role == MarkRole::Repair) {
            const qreal reach = std::max(m_side * 0.3, 9 * m_canvas.scale);
            const QPointF centre = centreOf(cell);
            m_painter.setPen(QPen(m_theme.label, reach * 0.16));
            m_painter.setBrush(colour);
            m_painter.drawEllipse(centre, reach, reach);
            m_painter.setPen(roundPen(m_theme.label, reach * 0.28));
            m_painter.drawLine(centre - QPointF(reach * 0.45, 0), centre + QPointF(reach * 0.45, 0));
            return;
        }
        const QRectF rect =
            squareAround(centreOf(cell), std::max(m_side * 0.5, SmallestMark * m_canvas.scale));
        m_painter.setPen(roundPen(colour, rect.width() * 0.16));
        m_painter.setBrush(colour);
        m_painter.drawPolygon(
            QList<QPointF>{rect.bottomLeft(), {rect.center().x(), rect.top()}, rect.bottomRight()});
        drawLabel(m_painter, rect.translated(0, rect.height() * 0.14), "!", rect.height() * 0.75, Qt::black);
    }

    void paintOutline(Cell cell, MarkRole role) const
    {
        const QColor colour = m_theme.colourOf(role);
        if (role == MarkRole::Hover) {
            m_painter.fillRect(m_canvas.rectOf(cell), faded(colour, 0.2F));
            return;
        }
        const qreal width = std::clamp(m_side * 0.05, 2.5 * m_canvas.scale, 5 * m_canvas.scale);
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
        }
        m_painter.fillRect(rect, faded(role == MarkRole::Cursor ? m_theme.label : colour, 0.14F));
        m_painter.strokePath(shape, roundPen(m_theme.label, width * 1.6));
        m_painter.strokePath(shape, roundPen(colour, width));
    }

    const Canvas& m_canvas;
    QPainter& m_painter;
    Ground m_ground;
    const Theme& m_theme;
    qreal m_side;
    Area m_exposed;
};

} // namespace

void paintMarks(const Canvas& canvas, const Draft& map, const Marks& marks, const Theme& theme)
{
    const MarkPainter painter(canvas, map, theme);
    for (const Mark& mark : marks) {
        std::visit(painter, mark);
    }
}

} // namespace mazewright
