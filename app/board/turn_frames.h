#pragma once

#include "app/picture/board_pose.h"
#include "app/picture/token_painter.h"
#include "core/rules/game.h"

#include <QList>

namespace mazewright {

/// One moment of a turn. The board goes evenly from each frame to the next.
struct TurnFrame {
    PlayerPose player;
    /// The cells that a pushed crate has gone, and the steps that the chaser has taken.
    qreal crateGone = 0;
    qreal chaserGone = 0;
    /// As in a BoardPose.
    qreal change = 0;
};

/// In the order of the rules: the player's move and any push, what changes on the ground, and the chaser's
/// steps. They begin after the frame in which nothing has happened yet.
QList<TurnFrame> framesOf(const Turn& turn);

/// `share` goes from 0 to 1.
TurnFrame frameBetween(const TurnFrame& from, const TurnFrame& to, qreal share);

BoardPose poseDuring(const Turn& turn, const TileMap& map, const State& before, const TurnFrame& frame);

} // namespace mazewright
