#pragma once

#include "core/map/movement.h"

#include <QLineF>
#include <QVarLengthArray>

namespace mazewright {

/// The line of one step, in cells, where (0, 0) is the middle of the first cell. Over an edge it is two
/// lines: one that goes out, and one that comes in.
using StepLines = QVarLengthArray<QLineF, 2>;

inline QPointF middleOf(Cell cell)
{
    return {static_cast<qreal>(cell.col), static_cast<qreal>(cell.row)};
}

/// Clockwise from Left, in degrees.
qreal angleOf(Action step);

/// Of a step that comes down on the map, if only by wrapping.
StepLines linesOfStep(Cell from, Action step, Size size);

/// Tells how one cell of a path follows another on a map.
struct Ground {
    Size size;
    Movement movement;

    /// None if no step joins the two, so that the path jumps there.
    StepLines linesBetween(Cell from, Cell to) const;
};

} // namespace mazewright
