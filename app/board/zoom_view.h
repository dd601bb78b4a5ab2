#pragma once

#include "core/map/cell.h"

#include <QGraphicsView>

#include <optional>

namespace mazewright {

/// The zooming and panning of the board. One unit of its scene is one cell.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    /// What the view shows.
    struct Place {
        std::optional<qreal> zoom;
        QPoint scroll;
    };

    explicit ZoomView(QWidget* parent = nullptr);

    /// Shows the whole map, and goes on doing so until the user zooms.
    void fit();
    bool isFitted() const { return !m_zoom; }
    void zoomIn();
    void zoomOut();
    Place place() const;
    void setPlace(const Place& place);
    /// Enlarges the rulers, and the largest cells of a fitted map.
    void setTypeScale(qreal scale);
    qreal typeScale() const { return m_typeScale; }
    /// Logical pixels a cell.
    qreal cellSide() const { return transform().m11(); }

    /// Scrolls as little as it takes to show the cell and what surrounds it.
    void reveal(Cell cell);
    /// It may lie outside the map.
    Cell cellAt(QPointF viewportPoint) const;
    QPointF centreOf(Cell cell) const;

protected:
    void setMapSize(Size size);
    void revealPoint(QPointF scenePoint);

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    qreal fittingSide() const;
    QPointF zoomAnchor() const;
    void zoomBy(qreal factor, QPointF anchor);
    void applyZoom();
    void panBy(QPointF pixels);

    Size m_mapSize;
    std::optional<qreal> m_zoom; // the side asked for, before it is rounded to whole pixels
    std::optional<QPointF> m_panFrom;
    qreal m_pixelRatio = 0;
    qreal m_typeScale = 1;
};

} // namespace mazewright
