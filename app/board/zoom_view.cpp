#include "app/board/zoom_view.h"

#include "app/picture/ruler_painter.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace mazewright {
namespace {

constexpr qreal ZoomStep = 1.25;
// In logical pixels.
constexpr qreal LargestFittedSide = 180;
constexpr qreal LargestSide = 320;
constexpr qreal SmallestPlayableSide = 16;
constexpr qreal CloseUpSide = 32;
constexpr qreal Margin = 14; // on the sides that have no ruler
// In device pixels. From here up a cell is a whole number of them, so all cells are alike and meet exactly.
constexpr qreal SmallestWholeSide = 4;

} // namespace

ZoomView::ZoomView(QWidget* parent) : QGraphicsView(parent)
{
    setFrameShape(QFrame::NoFrame);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setMinimumSize(160, 140);
    resetZoom();
}

void ZoomView::setMapSize(Size size)
{
    if (size != m_mapSize) {
        m_mapSize = size;
        applyZoom();
    }
}

void ZoomView::fit()
{
    m_zoom.reset();
    m_allowsCloseUp = false;
    applyZoom();
}

void ZoomView::resetZoom()
{
    m_zoom.reset();
    m_allowsCloseUp = true;
    applyZoom();
}

bool ZoomView::isCloseUp() const
{
    return !m_zoom && m_allowsCloseUp && m_followed && fittingSide() < SmallestPlayableSide;
}

qreal ZoomView::wantedSide() const
{
    return m_zoom.value_or(isCloseUp() ? CloseUpSide : fittingSide());
}

QRectF ZoomView::shownArea() const
{
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

void ZoomView::follow(std::optional<QPointF> scenePoint)
{
    const bool wasCloseUp = isCloseUp();
    if (scenePoint == m_followed) {
        return;
    }
    m_followed = scenePoint;
    if (isCloseUp() != wasCloseUp) {
        applyZoom();
    }
    if (scenePoint) {
        revealPoint(*scenePoint);
    }
}

void ZoomView::zoomIn()
{
    zoomBy(ZoomStep, zoomAnchor());
}

void ZoomView::zoomOut()
{
    zoomBy(1 / ZoomStep, zoomAnchor());
}

ZoomView::Place ZoomView::place() const
{
    return {m_zoom, {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
}

void ZoomView::setPlace(const Place& place)
{
    m_zoom = place.zoom;
    applyZoom();
    panBy(this->place().scroll - place.scroll);
}

QPointF ZoomView::zoomAnchor() const
{
    if (m_followed && shownArea().contains(*m_followed)) {
        return viewportTransform().map(*m_followed);
    }
    return viewport()->underMouse() ? viewport()->mapFromGlobal(QCursor::pos()) : viewport()->rect().center();
}

void ZoomView::setTypeScale(qreal scale)
{
    m_typeScale = scale;
    applyZoom();
}

void ZoomView::setShowsRulers(bool shows)
{
    if (shows != m_showsRulers) {
        m_showsRulers = shows;
        applyZoom();
    }
}

QSizeF ZoomView::leadingMargin() const
{
    return m_showsRulers ? rulerSize(m_mapSize) * m_typeScale : QSizeF(Margin, Margin);
}

qreal ZoomView::fittingSide() const
{
    const QSizeF room = QSizeF(size()) - leadingMargin() - QSizeF(Margin, Margin);
    return std::min({room.width() / std::max(m_mapSize.cols, 1), room.height() / std::max(m_mapSize.rows, 1),
                     LargestFittedSide * m_typeScale});
}

void ZoomView::zoomBy(qreal factor, QPointF anchor)
{
    const QPointF held = viewportTransform().inverted().map(anchor);
    m_zoom = std::clamp(wantedSide() * factor, fittingSide() / 2, LargestSide);
    applyZoom();
    panBy(anchor - viewportTransform().map(held));
}

void ZoomView::applyZoom()
{
    m_pixelRatio = devicePixelRatio();
    const qreal pixels = std::max(wantedSide() * m_pixelRatio, 0.001);
    const qreal side = (pixels < SmallestWholeSide ? pixels : std::floor(pixels)) / m_pixelRatio;
    const Qt::ScrollBarPolicy policy = m_zoom ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff;
    setHorizontalScrollBarPolicy(policy);
    setVerticalScrollBarPolicy(policy);
    setTransform(QTransform::fromScale(side, side));
    // Once zoomed, there is room to bring any cell to any place, so the cell under the pointer can stay
    // there.
    const QSizeF before = (m_zoom ? QSizeF(size()) * 0.9 : leadingMargin()) / side;
    const QSizeF after = m_zoom ? before : QSizeF(Margin - 1, Margin - 1) / side;
    setSceneRect(-before.width(), -before.height(), m_mapSize.cols + before.width() + after.width(),
                 m_mapSize.rows + before.height() + after.height());
    if (isCloseUp()) {
        centerOn(*m_followed);
    }
    viewport()->update();
    emit viewChanged();
}

void ZoomView::panBy(QPointF pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - qRound(pixels.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(pixels.y()));
}

void ZoomView::reveal(Cell cell)
{
    revealPoint({cell.col + 0.5, cell.row + 0.5});
}

void ZoomView::revealPoint(QPointF scenePoint)
{
    if (!isFitted()) {
        // Close up, a player needs to see what lies ahead.
        const int margin = isCloseUp() ? std::min(width(), height()) * 2 / 5
                                       : qRound(cellSide() * 1.5 + rulerSize(m_mapSize).width());
        ensureVisible(QRectF(scenePoint, QSizeF()), std::min(margin, viewport()->width() / 2 - 1),
                      std::min(margin, viewport()->height() / 2 - 1));
    }
}

Cell ZoomView::cellAt(QPointF viewportPoint) const
{
    const QPointF point = viewportTransform().inverted().map(viewportPoint);
    return {static_cast<int>(std::floor(point.y())), static_cast<int>(std::floor(point.x()))};
}

QPointF ZoomView::centreOf(Cell cell) const
{
    return viewportTransform().map(QPointF(cell.col + 0.5, cell.row + 0.5));
}

bool ZoomView::event(QEvent* event)
{
    // Qt 6.4 has no public event for a move to a screen with another scale factor.
    if (event->type() == QEvent::ScreenChangeInternal && m_pixelRatio != devicePixelRatio()) {
        applyZoom();
    }
    return QGraphicsView::event(event);
}

void ZoomView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    applyZoom();
    if (m_followed) {
        revealPoint(*m_followed);
    }
}

void ZoomView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(ZoomStep, event->angleDelta().y() / 120.0), event->position());
    } else {
        const QPointF delta = event->pixelDelta().isNull() ? event->angleDelta() * 0.75 : event->pixelDelta();
        panBy(event->modifiers().testFlag(Qt::ShiftModifier) ? delta.transposed() : delta);
    }
}

void ZoomView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton) {
        m_panFrom = event->position();
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
}

void ZoomView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_panFrom && event->buttons().testFlag(Qt::MiddleButton)) {
        const QPoint moved = (event->position() - *m_panFrom).toPoint();
        *m_panFrom += moved;
        panBy(moved);
    }
}

void ZoomView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton) {
        m_panFrom.reset();
        viewport()->unsetCursor();
    }
}

void ZoomView::scrollContentsBy(int dx, int dy)
{
    QGraphicsView::scrollContentsBy(dx, dy);
    viewport()->update(); // the rulers do not scroll with the scene
    emit viewChanged();
}

} // namespace mazewright
