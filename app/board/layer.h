#pragma once

#include "app/picture/canvas.h"

#include <QGraphicsItem>

#include <functional>

namespace mazewright {

/// The canvas for a painter whose unit is one cell, as a scene's is. It changes the painter's transform.
Canvas canvasFor(QPainter& painter, const QRectF& exposedCells);

/// One item for a whole layer of the board, which paints only what is exposed. An item for each cell would
/// take hundreds of megabytes at 512×512.
class Layer : public QGraphicsItem {
public:
    explicit Layer(std::function<void(const Canvas&)> paint);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::function<void(const Canvas&)> m_paint;
};

} // namespace mazewright
