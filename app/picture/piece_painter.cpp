#include "app/picture/piece_painter.h"

#include "app/picture/canvas.h"
#include "app/picture/cell_look.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

// Below this a letter would not fit in its sprite, so a plain shape carries it.
constexpr qreal SmallestLetteredSprite = 21;

bool hasLetter(const Tile& piece)
{
    return piece.kind == TileKind::Key || piece.kind == TileKind::Door || piece.kind == TileKind::Portal;
}

/// Round for a key, square for a door, and a diamond for a portal.
void paintBadge(QPainter& painter, const QRectF& rect, const Tile& piece, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (piece.kind == TileKind::Key) {
        painter.drawEllipse(rect);
    } else if (piece.kind == TileKind::Door) {
        painter.drawRect(rect);
    } else {
        const QPointF across(rect.width() * 0.6, 0);
        const QPointF down(0, rect.width() * 0.6);
        painter.drawPolygon(QList<QPointF>{rect.center() - across, rect.center() - down,
                                           rect.center() + across, rect.center() + down});
    }
}

void paintLettered(QPainter& painter, const QRectF& rect, const Tile& piece, const Art& art)
{
    const QColor colour = art.theme().colourOf(piece);
    const QString letter = QString::fromUcs4(&piece.symbol, 1);
    if (rect.width() < SmallestLetteredSprite) {
        paintBadge(painter, rect, piece, colour);
        drawLabel(painter, rect, letter, rect.height() * 0.8, art.theme().label);
        return;
    }
    art.draw(painter, toQString(piece.sprite), rect, colour);
    const QPointF fromMiddle = piece.kind == TileKind::Key    ? QPointF(-0.12, -0.145)
                               : piece.kind == TileKind::Door ? QPointF(0, -0.04)
                                                              : QPointF();
    drawLabel(painter, rect.translated(fromMiddle * rect.width()), letter,
              rect.height() * (piece.kind == TileKind::Door ? 0.48 : 0.41), art.theme().label);
}

} // namespace

void paintPiece(QPainter& painter, const QRectF& rect, const Tile& piece, const Art& art, bool isSpent)
{
    const QColor colour = art.theme().colourOf(piece);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (isSpent) {
        art.draw(painter, toQString(piece.sprite) + "-open", rect, colour);
    } else if (hasLetter(piece)) {
        paintLettered(painter, rect, piece, art);
    } else {
        // The other pieces have a number only if they point somewhere. Their sprite points left.
        painter.translate(rect.center());
        painter.rotate(90 * piece.number);
        art.draw(painter, toQString(piece.sprite), rect.translated(-rect.center()), colour);
    }
    painter.restore();
}

QImage iconOf(const Tile& tile, const Art& art, int side, qreal scale)
{
    QImage image(QSize(side, side) * scale, QImage::Format_RGB32);
    QPainter painter(&image);
    const Draft alone = Draft({Row(std::u32string(1, tile.symbol))}).asLevel();
    CellLook::at(alone, {}).paint(painter, image.rect(), art);
    painter.end();
    image.setDevicePixelRatio(scale);
    return image;
}

} // namespace mazewright
