#include "app/board/layer.h"

#include <QStyleOptionGraphicsItem>

namespace mazewright {

Canvas canvasFor(QPainter& painter, const QRectF& exposedCells)
{
    const QTransform toDevice = painter.deviceTransform();
    painter.setWorldTransform(toDevice.inverted() * painter.worldTransform());
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal cell = toDevice.m11();
    const qreal whole = std::round(cell);
    return {painter, QPointF(std::round(toDevice.dx()), std::round(toDevice.dy())),
            qFuzzyCompare(cell, whole) ? whole : cell,
            toDevice.mapRect(exposedCells).toAlignedRect().adjusted(-1, -1, 1, 1),
            painter.device()->devicePixelRatio()};
}

Layer::Layer(std::function<void(const Canvas&)> paint) : m_paint(std::move(paint))
{
    setFlag(ItemUsesExtendedStyleOption); // or exposedRect is the whole item
    setAcceptedMouseButtons(Qt::NoButton);
}

// Room for the largest map, and for the labels that reach beyond it when it is drawn small.
QRectF Layer::boundingRect() const
{
    return {-MaxSide, -MaxSide, 3.0 * MaxSide, 3.0 * MaxSide};
}

void Layer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*)
{
    m_paint(canvasFor(*painter, option->exposedRect));
}

} // namespace mazewright
