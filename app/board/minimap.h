#pragma once

#include "app/picture/canvas.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPointF>
#include <QWidget>

#include <functional>
#include <optional>

namespace mazewright {

class ZoomView;

/// The whole map in a corner of a view that shows only part of it, with that part outlined. A click or a drag
/// on it pans the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(ZoomView& view, std::function<void(const Canvas&)> paintMap);

    /// `player` is a point of the scene. Without one the minimap hides.
    void present(Size size, std::optional<QPointF> player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    ZoomView& m_view;
    std::function<void(const Canvas&)> m_paintMap;
    /// Logical pixels a cell.
    qreal m_cell = 1;
};

} // namespace mazewright
