#pragma once

#include "app/picture/art.h"
#include "app/picture/canvas.h"
#include "core/map/draft.h"

namespace mazewright {

/// The player at one moment of its motion.
struct PlayerPose {
    /// Column and row, in cells. Between cells while it glides.
    QPointF place;
    bool hasWon = false;
    /// How far the confetti of a win has flown, from 0 to 1. None is drawn at either end.
    qreal celebration = 0;
};

/// The player, and over it the S, E and P that say what is what without colour.
void paintTokens(const Canvas& canvas, const Draft& draft, const std::optional<PlayerPose>& player,
                 const Art& art);

} // namespace mazewright
