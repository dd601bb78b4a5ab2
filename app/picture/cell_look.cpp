#include "app/picture/cell_look.h"

#include "app/picture/canvas.h"
#include "app/picture/piece_painter.h"
#include "core/map/board_now.h"

#include <QPainter>
#include <QPainterPath>

namespace mazewright {
namespace {

// A cell is drawn in the unit square.
constexpr QRectF Unit(0, 0, 1, 1);
constexpr qreal CornerRadius = 0.24;
constexpr qreal FrontHeight = 0.22;
constexpr qreal RimWidth = 0.055;
constexpr qreal ShadowLength = 0.1;

/// The sides of a wall that no other wall joins.
struct OpenSides {
    bool left;
    bool top;
    bool right;
    bool bottom;
};

/// A rectangle that is rounded only where two open sides meet, so that walls join into one shape.
QPainterPath joinedShape(const QRectF& rect, OpenSides open, qreal radius)
{
    QPainterPath path;
    const auto corner = [&](QPointF point, QPointF from, QPointF to, bool isRound) {
        const qreal reach = isRound ? radius : 0;
        if (path.elementCount() == 0) {
            path.moveTo(point + from * reach);
        } else {
            path.lineTo(point + from * reach);
        }
        path.cubicTo(point + from * reach * 0.45, point + to * reach * 0.45, point + to * reach);
    };
    corner(rect.topLeft(), {0, 1}, {1, 0}, open.left && open.top);
    corner(rect.topRight(), {-1, 0}, {0, 1}, open.top && open.right);
    corner(rect.bottomRight(), {0, -1}, {-1, 0}, open.right && open.bottom);
    corner(rect.bottomLeft(), {1, 0}, {0, -1}, open.bottom && open.left);
    path.closeSubpath();
    return path;
}

void paintWall(QPainter& painter, const CellLook& look, const Art& art)
{
    const Theme& theme = art.theme();
    const OpenSides open{!look.hasWall(0, -1), !look.hasWall(-1, 0), !look.hasWall(0, 1),
                         !look.hasWall(1, 0)};
    const QRectF top = Unit.adjusted(0, 0, 0, open.bottom ? -FrontHeight : 0);
    if (open.bottom) {
        const QPainterPath front =
            joinedShape({0, 0.5, 1, 0.5}, {open.left, false, open.right, true}, CornerRadius);
        painter.fillPath(front.translated(0, ShadowLength), theme.shadow);
        painter.fillPath(front, theme.wallFront);
        art.draw(painter, "wall-front", Unit);
    }
    painter.fillPath(joinedShape(top, open, CornerRadius), theme.wallRim);
    const QRectF inner = top.adjusted(RimWidth * open.left, RimWidth * open.top, -RimWidth * open.right,
                                      -RimWidth * open.bottom);
    painter.fillPath(joinedShape(inner, open, CornerRadius - RimWidth), theme.wallTop);

    // The rim turns the inner corners here, between the two neighbours that carry it.
    for (const int row : {-1, 1}) {
        for (const int col : {-1, 1}) {
            if (look.hasWall(row, 0) && look.hasWall(0, col) && !look.hasWall(row, col)) {
                const qreal height = RimWidth + (row > 0 ? FrontHeight : 0);
                painter.fillRect(
                    QRectF(col < 0 ? 0 : 1 - RimWidth, row < 0 ? 0 : 1 - height, RimWidth, height),
                    theme.wallRim);
            }
        }
    }
    constexpr std::array<int, 8> Sprites{1, 2, 1, 2, 1, 2, 2, 3};
    art.draw(painter, QStringLiteral("wall-%1").arg(Sprites[look.decoration]),
             Unit.translated(0, open.bottom ? 0 : FrontHeight / 2));
}

void paintMissing(QPainter& painter, const Theme& theme)
{
    painter.fillRect(Unit, theme.backdrop);
    painter.setPen(QPen(faded(theme.muted, 0.35F), 0.03));
    for (int stripe = 0; stripe <= 8; ++stripe) {
        painter.drawLine(QLineF(stripe / 4.0 + 1, -1, stripe / 4.0 - 2, 2));
    }
}

CellLook::Kind kindOf(const Draft& draft, Cell cell)
{
    const std::optional<Symbol> symbol = draft.at(cell);
    if (!symbol) {
        return CellLook::Kind::Missing;
    }
    switch (*symbol) {
    case symbols::Wall:
        return CellLook::Kind::Wall;
    case symbols::Floor:
        return CellLook::Kind::Floor;
    case symbols::Start:
        return CellLook::Kind::Start;
    case symbols::Exit:
        return CellLook::Kind::Exit;
    default:
        return draft.isStray(*symbol) ? CellLook::Kind::Stray : CellLook::Kind::Piece;
    }
}

} // namespace

CellLook CellLook::at(const Draft& draft, Cell cell)
{
    // Scattered by place, so that the decoration stays put while the map is painted.

    CellLook look{.kind = kindOf(draft, cell),
                  .isOdd = (cell.row + cell.col) % 2 != 0,
                  .decoration = static_cast<std::uint8_t>(scatterOf(cell) >> 29)};
    look.piece = look.kind == Kind::Piece ? *draft.at(cell) : 0;
    // Of its neighbours, floor shows only the shadow of the row above.
    const int neighbours = look.kind == Kind::Wall ? 9 : 3;
    for (int bit = 0; bit < neighbours; ++bit) {
        const bool isWall = draft.at({cell.row + bit / 3 - 1, cell.col + bit % 3 - 1}) == symbols::Wall;
        look.walls |= static_cast<std::uint16_t>(int{isWall} << bit);
    }
    return look;
}

CellLook CellLook::inState(const TileMap& map, const State& state, Cell cell) const
{
    if (kind != Kind::Piece || !map.isOpen(cell)) {
        return *this;
    }
    const BoardNow board(map, state);
    const Tile& ground = board.isFilled(cell) ? tileOf(TileKind::Pit) : board.groundAt(cell);
    CellLook look = *this;
    look.kind = ground.isPiece() ? Kind::Piece : Kind::Floor;
    look.piece = ground.isPiece() ? ground.symbol : 0;
    look.isSpent = map.isSpent(cell, state) || board.isFilled(cell) ||
                   (ground.kind == TileKind::Switch && board.isSwitched());
    return look;
}

void CellLook::paint(QPainter& painter, const QRectF& rect, const Art& art) const
{
    const Theme& theme = art.theme();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width(), rect.height());
    painter.fillRect(Unit, isOdd ? theme.otherFloor : theme.floor);
    if (kind != Kind::Wall && hasWall(-1, 0)) {
        const OpenSides above{!hasWall(-1, -1), false, !hasWall(-1, 1), true};
        painter.fillPath(joinedShape(Unit.translated(0, ShadowLength - 1), above, CornerRadius),
                         theme.shadow);
    }
    switch (kind) {
    case Kind::Floor:
        if (decoration < 2) {
            art.draw(painter, "floor", Unit);
        }
        break;
    case Kind::Wall:
        paintWall(painter, *this, art);
        break;
    case Kind::Start:
        art.draw(painter, "start", Unit);
        break;
    case Kind::Exit:
        art.draw(painter, "exit", Unit);
        break;
    case Kind::Stray:
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(theme.card, theme.bad, 0.15F));
        painter.drawRoundedRect(Unit.adjusted(0.06, 0.06, -0.06, -0.06), 0.14, 0.14);
        break;
    case Kind::Missing:
        paintMissing(painter, theme);
        break;
    case Kind::Piece:
        break; // its letter needs the painter's own units
    }
    painter.restore();
    if (kind == Kind::Piece) {
        paintPiece(painter, rect, *tileOf(piece), art, isSpent);
    }
}

} // namespace mazewright
