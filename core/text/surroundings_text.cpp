#include "core/text/surroundings_text.h"

#include "core/text/phrases.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

/// "2 down and 4 right".
QString bearingOf(Cell from, Cell to)
{
    QStringList parts;
    if (to.row != from.row) {
        parts << (to.row > from.row ? phrase("cells-down") : phrase("cells-up"))
                     .arg(std::abs(to.row - from.row));
    }
    if (to.col != from.col) {
        parts << (to.col > from.col ? phrase("cells-right") : phrase("cells-left"))
                     .arg(std::abs(to.col - from.col));
    }
    return parts.isEmpty() ? phrase("here") : Words::list(parts);
}

} // namespace

QString SurroundingsText::describe(const Draft& draft, Cell cell, const HiddenCells& isHidden)
{
    QStringList sentences{phrase("at-cell").arg(Words::cell(cell))};
    for (const Direction side : AllDirections) {
        int floors = 0;
        Cell end = neighbour(cell, side);
        for (; !isHidden(end) && draft.at(end) == symbols::Floor; end = neighbour(end, side)) {
            ++floors;
        }
        const QString what = isHidden(end)   ? phrase("fog")
                             : draft.at(end) ? PieceText::content(draft, end)
                                             : phrase("the-edge");
        sentences
            << (floors == 0
                    ? phrase("seen").arg(Words::direction(side), what)
                    : phrase("seen-after-floor").arg(Words::direction(side), Words::number(floors), what));
    }
    for (const Tile& tile : Tiles) {
        const bool isGoal = tile.kind == TileKind::Exit || tile.kind == TileKind::Key ||
                            tile.kind == TileKind::Gem || tile.kind == TileKind::Crate ||
                            tile.kind == TileKind::Pad || tile.kind == TileKind::Switch ||
                            tile.kind == TileKind::Chaser;
        if (!isGoal || draft.isStray(tile.symbol)) {
            continue;
        }
        std::optional<Cell> nearest;
        const auto distanceTo = [cell](Cell other) {
            return std::abs(other.row - cell.row) + std::abs(other.col - cell.col);
        };
        draft.forEach(tile.symbol, Area::of(draft.extent()), [&](Cell found) {
            if ((tile.kind == TileKind::Exit || !isHidden(found)) &&
                (!nearest || distanceTo(found) < distanceTo(*nearest))) {
                nearest = found;
            }
        });
        if (nearest) {
            sentences << phrase("seen").arg(Words::capitalised(PieceText::name(tile)),
                                            bearingOf(cell, *nearest));
        }
    }
    return sentences.join(' ');
}

} // namespace mazewright
