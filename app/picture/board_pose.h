#pragma once

#include "core/map/board_now.h"

#include <QPointF>

#include <optional>

namespace mazewright {

class Art;
struct Canvas;

/// The pieces of a game at one moment, which may lie within a turn. Places are column and row, in cells.
struct BoardPose {
    struct PushedCrate {
        Cell from;
        QPointF place;
        /// It shrinks as it sinks into a pit.
        qreal size = 1;
    };

    TileMap map;
    State before;
    State after = before;
    /// How far bars, cracks and pits have changed from the one state to the other, from 0 to 1.
    qreal change = 0;
    /// These are drawn in the place of where `before` has them.
    std::optional<PushedCrate> pushed = {};
    std::optional<QPointF> chaser = {};
};

/// The crates and the chaser. The map's painter leaves them out of a board that has a pose.
void paintMovers(const Canvas& canvas, const BoardPose& pose, const Art& art);

} // namespace mazewright
