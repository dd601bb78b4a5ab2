#include "app/picture/token_painter.h"

namespace mazewright {
namespace {

// In logical pixels. In a cell too small for a sprite and a label, the label stands alone.
constexpr qreal SmallestSprite = 22;
constexpr qreal SmallestLabel = 13;
// A draft may be full of markers. Past this many the sprites have to do.
constexpr int MostLabels = 500;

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

void paintMarkerLabels(const Canvas& canvas, const Draft& draft, Symbol marker,
                       const std::optional<PlayerPose>& player, const Theme& theme)
{
    const qreal side = labelSide(canvas);
    const bool isStart = marker == symbols::Start;
    int count = 0;
    draft.forEach(marker, canvas.exposedCells(2 * side), [&](Cell cell) {
        if (++count > MostLabels) {
            return;
        }
        const QRectF rect = canvas.rectOf(cell);
        QPointF centre = rect.center();
        if (showsSprites(canvas)) {
            centre = rect.topLeft() + QPointF(1, 1) * labelInset(canvas);
        } else if (player && player->place == QPointF(cell.col, cell.row)) {
            centre -= QPointF(side, side) * 0.6; // out from under the P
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

} // namespace

void paintTokens(const Canvas& canvas, const Draft& draft, const std::optional<PlayerPose>& player,
                 const Art& art)
{
    const Theme& theme = art.theme();
    const QRectF rect = canvas.rectOf(Cell{}).translated(player ? player->place * canvas.cell : QPointF());
    if (player && showsSprites(canvas)) {
        art.draw(canvas.painter, player->hasWon ? "winner" : "player", rect);
    }
    paintMarkerLabels(canvas, draft, symbols::Start, player, theme);
    paintMarkerLabels(canvas, draft, symbols::Exit, player, theme);
    if (!player) {
        return;
    }
    const qreal side = labelSide(canvas);
    const QPointF centre =
        showsSprites(canvas) ? rect.bottomRight() - QPointF(1, 1) * labelInset(canvas) : rect.center();
    paintLabel(canvas.painter, squareAround(centre, side), Shape::Diamond, "P", theme.player, theme.label);
    if (player->celebration > 0 && player->celebration < 1) {
        paintConfetti(canvas, rect.center(), player->celebration, theme);
    }
}

} // namespace mazewright
