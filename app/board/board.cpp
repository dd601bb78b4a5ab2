#include "app/board/board.h"

#include "app/board/layer.h"
#include "app/board/minimap.h"
#include "app/picture/caption_painter.h"
#include "app/picture/marks_painter.h"
#include "app/picture/policy_painter.h"
#include "app/picture/ruler_painter.h"
#include "core/models/map_model.h"

#include <QMouseEvent>

namespace mazewright {

Board::Board(QWidget* parent)
    : ZoomView(parent),
      m_art(themes().front()),
      m_minimap(new Minimap(*this, [this](const Canvas& canvas) { paintMinimap(canvas); }))
{
    setObjectName("board");
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu); // the right button paints
    setAcceptDrops(false);                        // left to the window
    viewport()->setMouseTracking(true);
    addLayers();
    connect(this, &ZoomView::viewChanged, m_minimap,
            [this] { m_minimap->present(draft().extent(), followedPoint()); });
    connect(&m_player, &PlayerMotion::moved, this, &Board::showMotion);
    connect(&m_rival, &PlayerMotion::moved, viewport(), qOverload<>(&QWidget::update));
}

void Board::addLayers()
{
    auto* layers = new QGraphicsScene(this);
    layers->setItemIndexMethod(QGraphicsScene::NoIndex);
    layers->addItem(new Layer([this](const Canvas& canvas) { paintMap(canvas); }));
    layers->addItem(new Layer([this](const Canvas& canvas) { paintMarksAndMovers(canvas); }));
    layers->addItem(new Layer([this](const Canvas& canvas) { paintPlayers(canvas); }));
    setScene(layers);
}

void Board::paintPlayers(const Canvas& canvas)
{
    const std::optional<PlayerPose> player = m_player.pose();
    paintTokens(canvas, draft(), {player, m_rival.pose()}, m_art);
    // The value of the player's own cell is the one that is talked about, so the player must not hide it.
    for (const Mark& mark : m_marks) {
        if (const auto* policy = std::get_if<PolicyMark>(&mark); policy && player) {
            const QPoint place = player->place.toPoint();
            paintValues(canvas, *policy, {place.y(), place.x(), place.y() + 1, place.x() + 1}, m_art.theme());
        }
    }
}

std::optional<BoardPose> Board::boardPose() const
{
    if (std::optional<BoardPose> ofGame = m_player.boardPose()) {
        return ofGame;
    }
    for (const Mark& mark : m_marks) {
        if (const auto* shown = std::get_if<StateMark>(&mark)) {
            return BoardPose{shown->map, shown->state};
        }
    }
    return std::nullopt;
}

void Board::paintMap(const Canvas& canvas)
{
    m_mapPainter.paint(canvas, draft(), m_art, boardPose());
}

void Board::paintMarksAndMovers(const Canvas& canvas)
{
    const std::optional<BoardPose> pose = boardPose();
    if (!pose || pose->map.isFixedBoard()) {
        paintMarks(canvas, draft(), m_marks, m_art.theme());
        return;
    }
    // The trail runs under the crates and the chaser, while fog, hints and refusals lie over them.
    const auto isTrail = [](const Mark& mark) { return std::holds_alternative<PathMark>(mark); };
    Marks under;
    Marks over;
    std::ranges::partition_copy(m_marks, std::back_inserter(under), std::back_inserter(over), isTrail);
    paintMarks(canvas, draft(), under, m_art.theme());
    paintMovers(canvas, *pose, m_art);
    paintMarks(canvas, draft(), over, m_art.theme());
}

void Board::paintMinimap(const Canvas& canvas)
{
    paintMap(canvas);
    if (const std::optional<BoardPose> pose = boardPose()) {
        paintMovers(canvas, *pose, m_art);
    }
    for (const Mark& mark : m_marks) {
        if (std::holds_alternative<MaskMark>(mark)) {
            paintMarks(canvas, draft(), {mark}, m_art.theme());
        }
    }
    const auto plain = [](const std::optional<PlayerPose>& pose) {
        return pose ? std::optional(PlayerPose{pose->place}) : std::nullopt;
    };
    paintTokens(canvas, draft(), {plain(m_player.pose()), plain(m_rival.pose())}, m_art);
}

std::optional<QPointF> Board::followedPoint() const
{
    const std::optional<PlayerPose> pose = m_followsPlayer ? m_player.pose() : std::nullopt;
    return pose ? std::optional(pose->place + QPointF(0.5, 0.5)) : std::nullopt;
}

void Board::followPlayer()
{
    follow(followedPoint());
    m_minimap->present(draft().extent(), followedPoint());
}

const Draft& Board::draft() const
{
    static const Draft Nothing;
    return m_map ? m_map->draft() : Nothing;
}

void Board::setModels(const MapModel* map, const GameModel* game, const GameModel* rival)
{
    m_player.follow(game);
    m_rival.follow(rival);
    followPlayer();
    if (map == m_map) {
        return;
    }
    if (m_map) {
        m_map->disconnect(this);
    }
    m_map = map;
    if (map) {
        connect(map, &MapModel::edited, this, &Board::showEdit);
        connect(map, &MapModel::replaced, this, [this] {
            setMapSize(draft().extent());
            viewport()->update();
        });
    }
    setMapSize(draft().extent());
    viewport()->update();
}

void Board::setMarks(Marks marks)
{
    m_marks = std::move(marks);
    viewport()->update();
}

void Board::setTheme(const Theme& theme)
{
    m_art = Art(theme);
    setBackgroundBrush(theme.backdrop);
    emit themeChanged();
}

void Board::showEdit(Area area)
{
    setMapSize(draft().extent());
    // A wall changes how its neighbours look, and a label may be larger than its cell.
    constexpr int LabelReach = 24;
    const Area around = area.grown(1);
    const QRect pixels =
        mapFromScene(around.left, around.top, around.size().cols, around.size().rows).boundingRect();
    viewport()->update(pixels.adjusted(-LabelReach, -LabelReach, LabelReach, LabelReach));
}

void Board::showMotion()
{
    followPlayer();
    if (const auto pose = m_player.pose()) {
        revealPoint(pose->place + QPointF(0.5, 0.5));
    }
    viewport()->update();
}

void Board::drawForeground(QPainter* painter, const QRectF& exposed)
{
    const QRectF view = painter->deviceTransform().mapRect(shownArea());
    painter->save();
    Canvas canvas = canvasFor(*painter, exposed);
    canvas.scale *= typeScale();
    if (draft().extent().cellCount() == 0) {
        drawLabel(*painter, view, tr("The map is empty"), 18 * canvas.scale, m_art.theme().muted);
    }
    if (showsRulers()) {
        paintRulers(canvas, view, draft().extent(), m_art.theme());
    }
    paintCaptions(canvas, view, m_marks, m_art.theme());
    painter->restore();
}

void Board::mousePressEvent(QMouseEvent* event)
{
    ZoomView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton) {
        endDrag();
        m_dragButton = event->button();
        m_dragCell = cellAt(event->position());
        emit pressed(m_dragCell, m_dragButton);
    }
}

void Board::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

void Board::mouseMoveEvent(QMouseEvent* event)
{
    ZoomView::mouseMoveEvent(event);
    const Cell cell = cellAt(event->position());
    if (!event->buttons().testAnyFlag(m_dragButton)) {
        endDrag(); // it was released where the window could not see it
    } else if (cell != m_dragCell) {
        m_dragCell = cell;
        emit dragged(cell);
    }
    setHovered(draft().extent().contains(cell) ? std::optional(cell) : std::nullopt);
}

void Board::mouseReleaseEvent(QMouseEvent* event)
{
    ZoomView::mouseReleaseEvent(event);
    if (event->button() == m_dragButton) {
        endDrag();
    }
}

void Board::focusOutEvent(QFocusEvent* event)
{
    endDrag();
    ZoomView::focusOutEvent(event);
}

bool Board::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        setHovered(std::nullopt);
    }
    return ZoomView::viewportEvent(event);
}

void Board::setHovered(std::optional<Cell> cell)
{
    if (cell != m_hovered) {
        m_hovered = cell;
        emit hoverChanged();
    }
}

void Board::endDrag()
{
    if (m_dragButton != Qt::NoButton) {
        m_dragButton = Qt::NoButton;
        emit released();
    }
}

} // namespace mazewright
