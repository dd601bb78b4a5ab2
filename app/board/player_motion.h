#pragma once

#include "app/picture/token_painter.h"
#include "core/map/tile_map.h"

#include <QVariantAnimation>

namespace mazewright {

class GameModel;

/// Where the player is drawn. It trails the game and never holds it up: a new turn takes over at once.
class PlayerMotion : public QObject {
    Q_OBJECT

public:
    PlayerMotion();

    /// Null for no player.
    void follow(const GameModel* game);
    void setAnimated(bool animated);
    std::optional<PlayerPose> pose() const;
    /// Whether the piece on a cell has been picked up or unlocked. What a glide leads to stays until it
    /// arrives.
    bool isSpent(Cell cell) const;
    bool holdsAnything() const;

signals:
    void moved();

private:
    void animateTurns(int count);
    void raisePickUp();
    void arrive();
    void stop();
    void settle();

    const GameModel* m_game = nullptr;
    bool m_isAnimated = true;
    QList<PlayerPose> m_path;
    State m_beforeGlide;
    QVariantAnimation m_glide;
    QVariantAnimation m_confetti;
    /// What the glide leads to, and what is rising.
    std::optional<PickUpPose> m_awaited;
    PickUpPose m_pickedUp;
    QVariantAnimation m_rise;
};

} // namespace mazewright
