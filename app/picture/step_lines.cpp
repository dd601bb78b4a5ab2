#include "app/picture/step_lines.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace mazewright {

namespace {

/// How much of a line from a cell's middle is on the map, from 0 to 1.
qreal shareOnTheMap(const QLineF& line, Size size)
{
    const auto shareAlong = [](qreal from, qreal to, int cells) {
        const qreal end = std::clamp(to, -0.5, cells - 0.5);
        return end == to ? 1 : (end - from) / (to - from);
    };
    return std::min(shareAlong(line.x1(), line.x2(), size.cols), shareAlong(line.y1(), line.y2(), size.rows));
}

} // namespace

qreal angleOf(Action step)
{
    return qRadiansToDegrees(std::atan2(-stepOf(step).row, -stepOf(step).col));
}

StepLines linesOfStep(Cell from, Action step, Size size)
{
    const Cell target = targetOf(from, step);
    const QLineF ahead(middleOf(from), middleOf(target));
    if (size.contains(target)) {
        return {ahead};
    }
    const Cell landing = size.wrapped(target);
    const QLineF back(middleOf(landing), middleOf(targetOf(landing, opposite(step))));
    return {QLineF(ahead.p1(), ahead.pointAt(shareOnTheMap(ahead, size))),
            QLineF(back.pointAt(shareOnTheMap(back, size)), back.p1())};
}

StepLines Ground::linesBetween(Cell from, Cell to) const
{
    StepLines lines;
    for (const Action step : movement.steps()) {
        if (targetOf(from, step) == to) {
            return {QLineF(middleOf(from), middleOf(to))};
        }
        if (movement.landingOf(from, step, size) == to) {
            lines = linesOfStep(from, step, size);
        }
    }
    return lines;
}

} // namespace mazewright
