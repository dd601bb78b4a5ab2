#include "app/board/minimap.h"

#include "app/board/zoom_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPen>
#include <QPoint>
#include <QRect>
#include <QRectF>
#include <QSize>
#include <QSizeF>
#include <Qt>

namespace mazewright {

namespace {

// In logical pixels.
constexpr int MinimapBorder = 8;
constexpr int MinimapGap = 34; // clear of the rulers
constexpr qreal LargestMinimap = 170;

} // namespace

Minimap::Minimap(ZoomView& view, std::function<void(const Canvas&)> paintMap)
    : QWidget(&view), m_view(view), m_paintMap(std::move(paintMap))
{
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("The whole map. Click to look there."));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
}

void Minimap::present(Size size, std::optional<QPointF> player)
{
    setVisible(player && !m_view.isFitted() &&
               !m_view.shownArea().contains(QRectF(0, 0, size.cols, size.rows)));
    if (isHidden()) {
        return;
    }
    const QRect room = m_view.viewport()->geometry();
    const qreal side = std::min(std::min(room.width(), room.height()) * 0.28, LargestMinimap);
    const qreal pixels =
        std::min(side * devicePixelRatio() / std::max(size.rows, size.cols), Canvas::SmallestDrawnCell - 1);
    m_cell = (pixels < 2 ? pixels : std::floor(pixels)) / devicePixelRatio();
    QRect place({}, (QSizeF(size.cols, size.rows) * m_cell).toSize() + QSize(2, 2) * MinimapBorder);
    place.moveTopRight(room.topRight() + QPoint(-MinimapBorder, MinimapGap));
    // It makes way for the player, but not for a finger that is panning with it.
    const int reach = qRound(3 * m_view.cellSide());
    if (underMouse()) {
        place.moveTopLeft(pos());
    } else if (place.adjusted(-reach, -reach, reach, reach).contains(m_view.mapFromScene(*player))) {
        place.moveBottomLeft(room.bottomLeft() + QPoint(MinimapGap + MinimapBorder, -MinimapBorder));
    }
    setGeometry(place);
    update();
}

void Minimap::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().placeholderText(), 1));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), MinimapBorder, MinimapBorder);

    const qreal scale = devicePixelRatio();
    painter.scale(1 / scale, 1 / scale);
    const Canvas canvas{painter, QPointF(MinimapBorder, MinimapBorder) * scale, m_cell * scale,
                        QRect({}, size() * scale), scale};
    m_paintMap(canvas);

    const QRectF shown = m_view.shownArea();
    const QRectF outline(canvas.origin + shown.topLeft() * canvas.cell, shown.size() * canvas.cell);
    const int inset = qRound(MinimapBorder * scale / 2);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [brush, width] :
         {std::pair(palette().window(), 4), std::pair(palette().windowText(), 2)}) {
        painter.setPen(QPen(brush, width * scale));
        painter.drawRect(outline & canvas.exposed.adjusted(inset, inset, -inset, -inset));
    }
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    m_view.centerOn((event->position() - QPointF(MinimapBorder, MinimapBorder)) / m_cell);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace mazewright
