#pragma once

#include "core/map/cell.h"

#include <QGraphicsView>
#include <QRectF>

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
    /// The same for a new map, but where its cells would be too small to play on, it is shown close up while
    /// a point is followed.
    void resetZoom();
    bool isFitted() const { return !m_zoom && !isCloseUp(); }
    /// The part of the scene that is in view.
    QRectF shownArea() const;
    void zoomIn();
    void zoomOut();
    Place place() const;
    void setPlace(const Place& place);
    void setShowsRulers(bool shows);
    bool showsRulers() const { return m_showsRulers; }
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

signals:
    /// It has been zoomed, panned or resized.
    void viewChanged();

protected:
    /// The point is kept in view as it moves, and through zooming and resizing.
    void follow(std::optional<QPointF> scenePoint);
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
    bool isCloseUp() const;
    /// The room to the left of the map and above it.
    QSizeF leadingMargin() const;
    qreal fittingSide() const;
    qreal wantedSide() const;
    QPointF zoomAnchor() const;
    void zoomBy(qreal factor, QPointF anchor);
    void applyZoom();
    void panBy(QPointF pixels);

    Size m_mapSize;
    std::optional<qreal> m_zoom; // the side asked for, before it is rounded to whole pixels
    bool m_allowsCloseUp = true;
    bool m_showsRulers = true;
    std::optional<QPointF> m_followed;
    std::optional<QPointF> m_panFrom;
    qreal m_pixelRatio = 0;
    qreal m_typeScale = 1;
};

} // namespace mazewright
