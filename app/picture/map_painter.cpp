#include "app/picture/map_painter.h"

namespace mazewright {
namespace {

void paintFrame(const Canvas& canvas, Size size, const Theme& theme)
{
    const qreal width = MapPainter::FrameWidth * canvas.scale;
    const qreal line = 2 * canvas.scale;
    const qreal reach = width - line / 2;
    // Cut to what is exposed, as the whole frame can be a million pixels wide.
    const QRectF near = QRectF(canvas.exposed).adjusted(-4 * width, -4 * width, 4 * width, 4 * width);
    const QRectF frame = canvas.rectOf(Area::of(size)).adjusted(-reach, -reach, reach, reach) & near;
    canvas.painter.setPen(QPen(theme.frame, line));
    canvas.painter.setBrush(theme.floor);
    canvas.painter.drawRoundedRect(frame, width * 1.5, width * 1.5);
}

void paintSampled(const Canvas& canvas, const Draft& draft, const Theme& theme,
                  const std::optional<BoardPose>& pose)
{
    std::array<QRgb, 128> colours{};
    colours.fill(theme.bad.rgb());
    for (const Tile& tile : Tiles) {
        colours[tile.symbol] = draft.isStray(tile.symbol) ? theme.bad.rgb() : theme.colourOf(tile).rgb();
    }
    // In one colour, open bars would look as shut as shut ones.
    if (draft.isLevel()) {
        colours[tileOf(TileKind::OpenBars).symbol] = mixed(theme.floor, theme.bars, 0.3F).rgb();
    }
    const QRgb missing = theme.backdrop.rgb();
    canvas.sample(draft.extent(), [&](Cell cell) {
        const std::string_view bytes = draft.row(cell.row).bytes();
        if (pose && pose->map.isOpen(cell) && pose->map.tileAt(cell).isPiece()) {
            const bool isSpent = pose->map.isSpent(cell, pose->before);
            return colours[isSpent ? symbols::Floor
                                   : BoardNow(pose->map, pose->before).groundAt(cell).symbol];
        }
        return cell.col < std::ssize(bytes) ? colours[static_cast<unsigned char>(bytes[cell.col])] : missing;
    });
}

QString glyphFor(Symbol stray)
{
    if (QChar::isSpace(stray)) {
        return stray == U'\t' ? "⇥" : "␣";
    }
    return QChar::isPrint(stray) ? QString::fromUcs4(&stray, 1) : "�";
}

} // namespace

void MapPainter::paint(const Canvas& canvas, const Draft& draft, const Art& art,
                       const std::optional<BoardPose>& pose)
{
    if (draft.extent().cellCount() == 0) {
        return;
    }
    paintFrame(canvas, draft.extent(), art.theme());
    if (canvas.isSampled()) {
        paintSampled(canvas, draft, art.theme(), pose);
    } else {
        paintTiles(canvas, draft, art, pose);
    }
}

void MapPainter::paintTiles(const Canvas& canvas, const Draft& draft, const Art& art,
                            const std::optional<BoardPose>& pose)
{
    if (m_side != qRound(canvas.cell) || m_themeId != art.theme().id) {
        m_side = qRound(canvas.cell);
        m_themeId = art.theme().id;
        m_tiles.clear();
    }
    const Area area = canvas.exposedCells().intersected(Area::of(draft.extent()));
    for (int row = area.top; row < area.bottom; ++row) {
        for (int col = area.left; col < area.right; ++col) {
            const Cell cell{row, col};
            const CellLook painted = CellLook::at(draft, cell);
            const CellLook look = pose ? painted.inState(pose->map, pose->before, cell) : painted;
            const QRectF rect = canvas.rectOf(cell);
            canvas.painter.drawImage(rect.topLeft().toPoint(), pictureOf(look, art));
            if (pose && pose->change > 0 && painted.kind == CellLook::Kind::Piece) {
                canvas.painter.setOpacity(pose->change);
                canvas.painter.drawImage(rect.topLeft().toPoint(),
                                         pictureOf(painted.inState(pose->map, pose->after, cell), art));
                canvas.painter.setOpacity(1);
            }
            if (look.kind == CellLook::Kind::Stray) {
                drawLabel(canvas.painter, rect, glyphFor(draft.row(row).at(col)), canvas.cell * 0.55,
                          art.theme().bad);
            }
        }
    }
}

const QImage& MapPainter::pictureOf(const CellLook& look, const Art& art)
{
    if (const QImage* known = m_tiles.object(look.key())) {
        return *known;
    }
    auto* picture = new QImage(m_side, m_side, QImage::Format_RGB32);
    picture->fill(art.theme().floor);
    QPainter painter(picture);
    look.paint(painter, picture->rect(), art);
    painter.end();
    m_tiles.insert(look.key(), picture, std::min(picture->sizeInBytes(), m_tiles.maxCost()));
    return *m_tiles.object(look.key());
}

} // namespace mazewright
