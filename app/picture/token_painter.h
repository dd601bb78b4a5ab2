#pragma once

#include "app/picture/art.h"
#include "app/picture/canvas.h"
#include "core/map/draft.h"
#include "core/rules/game.h"

namespace mazewright {

/// A key or a gem as it rises from where it lay.
struct PickUpPose {
    Symbol piece = 0;
    Cell cell;
    /// From 0 to 1.
    qreal progress = 0;
};

/// The player or the rival at one moment of its motion.
struct PlayerPose {
    /// Column and row, in cells. Between cells while it glides.
    QPointF place;
    Status status = Status::NotOver;
    /// How far the confetti of a win has flown, from 0 to 1. None is drawn at either end.
    qreal celebration = 0;
    /// Usually 1. It shrinks into a portal or an edge, grows out of the other, and is larger at the top of a
    /// leap.
    qreal size = 1;
    std::optional<PickUpPose> pickUp = {};
    /// The last step, where some turn is forbidden.
    std::optional<Action> heading = {};
};

struct Runners {
    std::optional<PlayerPose> player;
    std::optional<PlayerPose> rival;
};

/// The runners, and over them the S, E, P and R that say what is what without colour.
void paintTokens(const Canvas& canvas, const Draft& draft, const Runners& runners, const Art& art);

} // namespace mazewright
