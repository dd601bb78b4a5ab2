#include "app/board/turn_frames.h"

#include "app/picture/step_lines.h"

#include <QLineF>

#include <cmath>

namespace mazewright {
namespace {

constexpr qreal NudgeCells = 0.2;

/// The fox is nearer to the eye at the top of a leap.
constexpr qreal LeapSize = 1.45;

/// Adds the poses of one step, or of one of those in a slide.
void addStepPoses(QList<PlayerPose>& path, Cell from, Action step, Size size)
{
    const StepLines lines = linesOfStep(from, step, size);
    if (lines.size() > 1) {
        path << PlayerPose{lines.front().p2()} << PlayerPose{.place = lines.front().p2(), .size = 0}
             << PlayerPose{.place = lines.back().p1(), .size = 0} << PlayerPose{lines.back().p1()};
    } else if (isLeap(step)) {
        for (const qreal along : {0.25, 0.5, 0.75}) {
            const qreal height = 4 * along * (1 - along);
            path << PlayerPose{.place = lines.front().pointAt(along) - QPointF(0, 0.3 * height),
                               .size = std::lerp(1.0, LeapSize, height)};
        }
    }
    path << PlayerPose{lines.back().p2()};
}

void addTurnPoses(QList<PlayerPose>& path, const Turn& turn)
{
    if (!turn.moved()) {
        const QLineF aim(middleOf(turn.from), middleOf(targetOf(turn.from, turn.action)));
        path << PlayerPose{aim.pointAt(NudgeCells / aim.length())} << PlayerPose{aim.p1()};
    }
    Cell cell = turn.from;
    for (int made = 0; made < turn.length; ++made) {
        addStepPoses(path, cell, turn.action, turn.mapSize);
        cell = turn.mapSize.wrapped(targetOf(cell, turn.action));
    }
    if (turn.jumped()) {
        for (const qreal size : {0.5, 0.0}) {
            path << PlayerPose{.place = middleOf(turn.met), .size = size};
        }
        for (const qreal size : {0.0, 0.5, 1.0}) {
            path << PlayerPose{.place = middleOf(turn.after.cell), .size = size};
        }
    }
}

} // namespace

QList<TurnFrame> framesOf(const Turn& turn)
{
    const BoardEvents& events = turn.events;
    QList<PlayerPose> path;
    addTurnPoses(path, turn);
    QList<TurnFrame> frames;
    for (const PlayerPose& pose : path) {
        frames << TurnFrame{pose};
    }
    // A wait is a small hop, so that it shows even when the chaser is stuck.
    if (frames.isEmpty()) {
        frames << TurnFrame{{middleOf(turn.from) - QPointF(0, NudgeCells / 2)}}
               << TurnFrame{{middleOf(turn.from)}};
    }

    frames.last().crateGone = events.pushed() ? 1 : 0;
    TurnFrame frame = frames.last();
    while (frame.crateGone < events.pushLength) {
        frame.crateGone += 1;
        frames << frame;
    }
    // What the player does not steer takes two frames for each step, so that the eye can follow it.
    if (events.filledPit() || events.brokeFloor || events.threwSwitch) {
        for (const qreal change : {0.5, 1.0}) {
            frame.change = change;
            frames << frame;
        }
    }
    while (frame.chaserGone < events.chaserStepCount) {
        frame.chaserGone += 0.5;
        frames << frame;
    }
    return frames;
}

TurnFrame frameBetween(const TurnFrame& from, const TurnFrame& to, qreal share)
{
    return {{.place = QLineF(from.player.place, to.player.place).pointAt(share),
             .size = std::lerp(from.player.size, to.player.size, share)},
            std::lerp(from.crateGone, to.crateGone, share),
            std::lerp(from.chaserGone, to.chaserGone, share),
            std::lerp(from.change, to.change, share)};
}

BoardPose poseDuring(const Turn& turn, const TileMap& map, const State& before, const TurnFrame& frame)
{
    const BoardEvents& events = turn.events;
    BoardPose pose{map, before, turn.after, frame.change};
    if (events.pushed()) {
        const QLineF way(middleOf(turn.target), middleOf(turn.crateEnd()));
        pose.pushed = {turn.target, way.pointAt(frame.crateGone / events.pushLength),
                       events.filledPit() ? 1 - frame.change : 1};
    }
    if (events.chaserStepCount > 0) {
        const int taken = std::min(static_cast<int>(frame.chaserGone), events.chaserStepCount - 1);
        const QLineF step(middleOf(events.chaserAfter(taken)), middleOf(events.chaserAfter(taken + 1)));
        const qreal along = frame.chaserGone - taken;
        // It hops, so that two steps in one direction are seen as two.
        pose.chaser = step.pointAt(along) - QPointF(0, 4 * NudgeCells * along * (1 - along));
    }
    return pose;
}

} // namespace mazewright
