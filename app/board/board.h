#pragma once

#include "app/board/player_motion.h"
#include "app/board/zoom_view.h"
#include "app/picture/map_painter.h"

#include <QPointF>

namespace mazewright {

class MapModel;
class Minimap;

/// Draws the map, the game and the marks that it is given, and reports the pointer as cells. It holds no
/// rule.
class Board : public ZoomView {
    Q_OBJECT

public:
    explicit Board(QWidget* parent = nullptr);

    /// Zoom and place are kept. A game is null where there is no such runner. All must outlive their showing.
    void setModels(const MapModel* map, const GameModel* game, const GameModel* rival = nullptr);
    /// Keeps the player in view, close up and with a minimap where the map is large.
    void setFollowsPlayer(bool follows) { m_followsPlayer = follows; }
    void setMarks(Marks marks);
    const Marks& marks() const { return m_marks; }
    const Draft& draft() const;
    void setTheme(const Theme& theme);
    const Theme& theme() const { return m_art.theme(); }
    void setAnimated(bool animated)
    {
        m_player.setAnimated(animated);
        m_rival.setAnimated(animated);
    }
    bool isAnimated() const { return m_player.isAnimated(); }
    std::optional<PlayerPose> playerPose() const { return m_player.pose(); }
    /// The pieces of the game, or else of a StateMark. Nothing if they are as they were painted.
    std::optional<BoardPose> boardPose() const;
    /// The cell of the map under the pointer.
    std::optional<Cell> hoveredCell() const { return m_hovered; }

signals:
    /// For the left and the right button. Here and in `dragged` the cell may lie outside the map.
    void pressed(mazewright::Cell cell, Qt::MouseButton button);
    void dragged(mazewright::Cell cell);
    /// Follows every press, even if the release itself never arrives.
    void released();
    void hoverChanged();
    void themeChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void addLayers();
    void paintMap(const Canvas& canvas);
    void paintMarksAndMovers(const Canvas& canvas);
    void paintPlayers(const Canvas& canvas);
    void paintMinimap(const Canvas& canvas);
    std::optional<QPointF> followedPoint() const;
    void followPlayer();
    void showEdit(Area area);
    void showMotion();
    void setHovered(std::optional<Cell> cell);
    void endDrag();

    const MapModel* m_map = nullptr;
    Marks m_marks;
    Art m_art;
    MapPainter m_mapPainter;
    PlayerMotion m_player;
    PlayerMotion m_rival;
    Minimap* m_minimap;
    bool m_followsPlayer = false;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    Cell m_dragCell;
    std::optional<Cell> m_hovered;
};

} // namespace mazewright
