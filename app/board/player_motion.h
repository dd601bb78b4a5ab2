#pragma once

#include "app/board/turn_frames.h"
#include "app/picture/token_painter.h"
#include "core/map/tile_map.h"

#include <QVariantAnimation>

namespace mazewright {

class GameModel;

/// Where the player and the pieces are drawn. It trails the game and never holds it up: a new turn takes over
/// at once.
class PlayerMotion : public QObject {
    Q_OBJECT

public:
    PlayerMotion();

    /// Null for no player.
    void follow(const GameModel* game);
    void setAnimated(bool animated);
    bool isAnimated() const { return m_isAnimated; }
    std::optional<PlayerPose> pose() const;
    /// Nothing on a map without pieces.
    std::optional<BoardPose> boardPose() const;

signals:
    void moved();

private:
    /// From one frame to the next, in one of `m_turns`.
    struct Leg {
        std::size_t turn = 0;
        TurnFrame from;
        TurnFrame to;
    };

    /// The glide must be running. Gives the index of its turn too.
    std::pair<std::size_t, TurnFrame> frameNow() const;
    void animateTurns(int count);
    void raisePickUp();
    void arrive();
    void stop();
    void settle();

    const GameModel* m_game = nullptr;
    bool m_isAnimated = true;
    // The turns of the glide, and the state before the first.
    std::vector<Turn> m_turns;
    State m_beforeGlide;
    QList<Leg> m_legs;
    QVariantAnimation m_glide;
    QVariantAnimation m_confetti;
    /// What the glide leads to, and what is rising.
    std::optional<PickUpPose> m_awaited;
    PickUpPose m_pickedUp;
    QVariantAnimation m_rise;
};

} // namespace mazewright
