#include "app/picture/board_pose.h"

#include "app/picture/art.h"
#include "app/picture/canvas.h"
#include "app/picture/piece_painter.h"
#include "app/picture/step_lines.h"

namespace mazewright {
namespace {

void paintMover(const Canvas& canvas, QPointF place, qreal side, TileKind kind, const Art& art)
{
    const QRectF rect = squareAround(canvas.rectOf(Cell()).center() + place * canvas.cell, side);
    if (!rect.intersects(canvas.exposed)) {
        return;
    }
    if (side < Canvas::SmallestDrawnCell) {
        canvas.painter.fillRect(rect, art.theme().colourOf(tileOf(kind)));
        return;
    }
    // Line art would let the ice or the pad under it show through.
    if (art.theme().id == paperTheme().id) {
        canvas.painter.fillRect(squareAround(rect.center(), side * 0.84), art.theme().floor);
    }
    paintPiece(canvas.painter, rect, tileOf(kind), art);
}

} // namespace

void paintMovers(const Canvas& canvas, const BoardPose& pose, const Art& art)
{
    const auto paintCrate = [&](QPointF place, qreal size) {
        const Cell nearest{qRound(place.y()), qRound(place.x())};
        const bool isOnPad = place == middleOf(nearest) && pose.map.tileAt(nearest).hasPad();
        paintMover(canvas, place, canvas.cell * size, isOnPad ? TileKind::CrateOnPad : TileKind::Crate, art);
    };
    const BoardNow board(pose.map, pose.before);
    for (const Cell crate : board.crates()) {
        if (!pose.pushed || crate != pose.pushed->from) {
            paintCrate(middleOf(crate), 1);
        }
    }
    if (pose.pushed) {
        paintCrate(pose.pushed->place, pose.pushed->size);
    }
    if (const std::optional<Cell> chaser = board.chaser()) {
        // However small the cells are, the player has to see it coming.
        constexpr qreal SmallestChaser = 14;
        // The player is drawn over it, so it looms above the one that it has caught.
        const QPointF looming(0, *chaser == pose.before.cell ? -0.45 : 0);
        paintMover(canvas, pose.chaser.value_or(middleOf(*chaser) + looming),
                   std::max(canvas.cell, SmallestChaser * canvas.scale), TileKind::Chaser, art);
    }
}

} // namespace mazewright
