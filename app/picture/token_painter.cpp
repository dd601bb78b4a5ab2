#include "app/picture/token_painter.h"

#include "app/picture/piece_painter.h"
#include "app/picture/step_lines.h"

namespace mazewright {
namespace {

// In logical pixels. In a cell too small for a sprite and a label, the label stands alone.
constexpr qreal SmallestSprite = 22;
constexpr qreal SmallestLabel = 13;
// A draft may be full of markers. Past this many the sprites have to do.
constexpr int MaxLabels = 500;

enum class Shape { Circle, Square, Diamond };

bool showsSprites(const Canvas& canvas)
{
    return canvas.cell >= SmallestSprite * canvas.scale;
}

qreal labelSide(const Canvas& canvas)
{
    return std::max(canvas.cell * (showsSprites(canvas) ? 0.27 : 0.92), SmallestLabel * canvas.scale);
}

/// From a corner of the cell to the middle of its label. In a small cell the label moves out, off the sprite.
qreal labelInset(const Canvas& canvas)
{
    return std::max(canvas.cell * 0.36 - labelSide(canvas) * 0.72, canvas.cell * 0.1);
}

void paintLabel(QPainter& painter, const QRectF& rect, Shape shape, const QString& letter, const QColor& fill,
                const QColor& ink)
{
    const qreal side = rect.width();
    painter.setPen(QPen(ink, side * 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    if (shape == Shape::Diamond) {
        const QPointF across(side * 0.62, 0);
        const QPointF down(0, side * 0.62);
        const QPointF centre = rect.center();
        painter.drawPolygon(QList<QPointF>{centre - across, centre - down, centre + across, centre + down});
    } else {
        const qreal radius = side * (shape == Shape::Circle ? 0.5 : 0.18);
        painter.drawRoundedRect(rect, radius, radius);
    }
    drawLabel(painter, rect, letter, side * 0.66, ink);
}

bool standsOn(const std::optional<PlayerPose>& runner, Cell cell)
{
    return runner && runner->place == QPointF(cell.col, cell.row);
}

void paintMarkerLabels(const Canvas& canvas, const Draft& draft, Symbol marker, const Runners& runners,
                       const Theme& theme)
{
    const qreal side = labelSide(canvas);
    const bool isStart = marker == symbols::Start;
    int count = 0;
    draft.forEach(marker, canvas.exposedCells(2 * side), [&](Cell cell) {
        if (++count > MaxLabels) {
            return;
        }
        const QRectF rect = canvas.rectOf(cell);
        QPointF centre = rect.center();
        if (showsSprites(canvas)) {
            centre = rect.topLeft() + QPointF(1, 1) * labelInset(canvas);
        } else if (standsOn(runners.player, cell) || standsOn(runners.rival, cell)) {
            centre -= QPointF(side, side) * 0.6; // out from under the runner
        }
        paintLabel(canvas.painter, squareAround(centre, side), isStart ? Shape::Circle : Shape::Square,
                   isStart ? "S" : "E", isStart ? theme.start : theme.exit, theme.label);
    });
}

void paintConfetti(const Canvas& canvas, QPointF centre, qreal progress, const Theme& theme)
{
    constexpr int Pieces = 36;
    constexpr qreal GoldenAngle = 2.39996;
    const std::array colours{theme.trail, theme.hint, theme.good, theme.warning, theme.bad};
    const qreal unit = std::max(canvas.cell, 60 * canvas.scale);
    const qreal flown = 1 - std::pow(1 - progress, 3);
    canvas.painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < Pieces; ++piece) {
        const qreal angle = piece * GoldenAngle;
        const qreal reach = unit * (0.5 + 1.4 * piece / Pieces) * flown;
        const qreal fall = unit * (progress - 0.6) * progress * 1.5;
        const QPointF place = centre + QPointF(std::cos(angle) * reach, std::sin(angle) * reach + fall);
        canvas.painter.setBrush(
            faded(colours[piece % colours.size()], static_cast<float>(std::min(1.0, 3 * (1 - progress)))));
        canvas.painter.drawEllipse(place, unit * 0.05,
                                   unit * 0.05 * std::abs(std::cos(angle + progress * 14)));
    }
}

void paintPickUp(const Canvas& canvas, const PickUpPose& pickUp, const Art& art)
{
    const Tile& piece = *tileOf(pickUp.piece);
    const qreal unit = std::max(canvas.cell, 30 * canvas.scale);
    const qreal risen = 1 - std::pow(1 - pickUp.progress, 3);
    const QPointF centre = canvas.rectOf(pickUp.cell).center();
    canvas.painter.save();
    canvas.painter.setOpacity(1 - pickUp.progress);
    canvas.painter.setPen(QPen(art.theme().colourOf(piece), unit * 0.08));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.drawEllipse(squareAround(centre, unit * (0.8 + risen)));
    canvas.painter.setOpacity(std::min(1.0, 3 * (1 - pickUp.progress)));
    paintPiece(canvas.painter,
               squareAround(centre - QPointF(0, unit * 0.9 * risen), unit * (0.8 + 0.3 * risen)), piece, art);
    canvas.painter.restore();
}

/// Runners on the same cell step aside for each other. `side` is 1 for the right and -1 for the left.
QRectF rectOf(const Canvas& canvas, const PlayerPose& runner, const std::optional<PlayerPose>& other,
              int side)
{
    const qreal closeness = other && runner.status != Status::Win
                                ? std::max(0.0, 1 - (runner.place - other->place).manhattanLength())
                                : 0;
    return squareAround(canvas.rectOf(Cell{}).center() +
                            (runner.place + QPointF(0.2 * side * closeness, 0)) * canvas.cell,
                        std::max(canvas.cell * runner.size, 0.01));
}

/// A pointer on the rim of the runner's cell.
void paintHeading(const Canvas& canvas, const QRectF& rect, Action heading, const QColor& fill,
                  const QColor& ink)
{
    const QPolygonF pointer(QList<QPointF>{{-0.66, 0}, {-0.38, -0.2}, {-0.44, 0}, {-0.38, 0.2}});
    const qreal side = std::max(rect.width(), 2 * SmallestLabel * canvas.scale);
    QTransform place;
    place.translate(rect.center().x(), rect.center().y()).rotate(angleOf(heading)).scale(side, side);
    canvas.painter.setPen(QPen(ink, side * 0.03, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    canvas.painter.setBrush(fill);
    canvas.painter.drawPolygon(place.map(pointer));
}

void paintRunnerLabel(const Canvas& canvas, const QRectF& rect, int side, const QString& letter,
                      const QColor& fill, const QColor& ink)
{
    if (rect.width() < canvas.cell / 2) {
        return;
    }
    const qreal reach = showsSprites(canvas) ? canvas.cell / 2 - labelInset(canvas) : 0;
    paintLabel(canvas.painter, squareAround(rect.center() + QPointF(side * reach, reach), labelSide(canvas)),
               Shape::Diamond, letter, fill, ink);
}

} // namespace

void paintTokens(const Canvas& canvas, const Draft& draft, const Runners& runners, const Art& art)
{
    const Theme& theme = art.theme();
    const auto& [player, rival] = runners;
    const QRectF playerRect = player ? rectOf(canvas, *player, rival, 1) : QRectF();
    const QRectF rivalRect = rival ? rectOf(canvas, *rival, player, -1) : QRectF();
    if (rival && showsSprites(canvas)) {
        art.draw(canvas.painter, "rival", rivalRect);
    }
    if (player && showsSprites(canvas)) {
        const bool hasLost = player->status == Status::Lose || (rival && rival->status == Status::Win);
        art.draw(canvas.painter,
                 player->status == Status::Win ? "winner"
                 : hasLost                     ? "loser"
                                               : "player",
                 playerRect);
    }
    if (rival && rival->heading) {
        paintHeading(canvas, rivalRect, *rival->heading, theme.rival, theme.label);
    }
    if (player && player->heading) {
        paintHeading(canvas, playerRect, *player->heading, theme.player, theme.label);
    }
    paintMarkerLabels(canvas, draft, symbols::Start, runners, theme);
    paintMarkerLabels(canvas, draft, symbols::Exit, runners, theme);
    if (rival) {
        paintRunnerLabel(canvas, rivalRect, -1, "R", theme.rival, theme.label);
    }
    if (player) {
        paintRunnerLabel(canvas, playerRect, 1, "P", theme.player, theme.label);
    }
    if (player && player->pickUp) {
        paintPickUp(canvas, *player->pickUp, art);
    }
    if (player && player->celebration > 0 && player->celebration < 1) {
        paintConfetti(canvas, playerRect.center(), player->celebration, theme);
    }
}

} // namespace mazewright
