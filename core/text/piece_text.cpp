#include "core/text/piece_text.h"

#include "core/text/words.h"

namespace mazewright {

QString PieceText::name(const Tile& tile)
{
    return tr(std::string(tile.name).c_str());
}

QString PieceText::rule(const Tile& tile)
{
    switch (tile.kind) {
    case TileKind::Key:
        return tr("A key is picked up and kept, and opens every door with its letter.");
    case TileKind::Door:
        return tr("A door opens only for the key with its letter.");
    case TileKind::Gem:
        return tr("The exit counts only once every gem has been picked up.");
    case TileKind::OneWay:
        return tr("A one-way gate cannot be entered or left against its arrow.");
    case TileKind::Ice:
        return tr("On ice you slide on until it ends or something stops you.");
    case TileKind::Portal:
        return tr("A portal puts you on the other portal with its number.");
    case TileKind::Mud:
        return tr("A move into mud costs %1 times as much as any other.").arg(tile.cost);
    case TileKind::Pit:
        return tr("Falling into a pit loses the game.");
    default:
        return {};
    }
}

QString PieceText::content(const Draft& draft, Cell cell)
{
    const std::optional<Symbol> symbol = draft.at(cell);
    return symbol && !draft.isStray(*symbol) ? name(*tileOf(*symbol)) : Words::content(symbol);
}

QString PieceText::held(const TileMap& map, Held held)
{
    QStringList items;
    for (const Symbol key : map.keysIn(held)) {
        items << name(*tileOf(key));
    }
    if (const int gems = map.gemsIn(held); gems > 0) {
        items << Words::counted(gems, tr("1 gem"), tr("%1 gems"));
    }
    return items.isEmpty() ? tr("nothing") : Words::list(items);
}

QString PieceText::inventory(const TileMap& map, Held held)
{
    const QString holding = tr("Holding %1.").arg(PieceText::held(map, held));
    const int missing = map.gemsIn(~held);
    return missing == 0
               ? holding
               : holding + ' ' +
                     Words::counted(missing, tr("1 gem still missing."), tr("%1 gems still missing."));
}

QString PieceText::state(const TileMap& map, State state)
{
    const std::optional<Action> heading = map.headingOf(state);
    const QString place = heading
                              ? tr("%1 heading %2").arg(Words::cell(state.cell), Words::direction(*heading))
                              : Words::cell(state.cell);
    return state.held == 0 ? place : tr("%1 with %2").arg(place, held(map, state.held));
}

QString PieceText::layer(const TileMap& map, State state)
{
    QStringList parts;
    if (map.movement().hasHeading()) {
        const std::optional<Action> heading = map.headingOf(state);
        parts << (heading ? tr("heading %1").arg(Words::direction(*heading)) : tr("free to go any way"));
    }
    if (map.heldBits() > 0) {
        parts << tr("holding %1").arg(held(map, state.held));
    }
    return Words::list(parts);
}

QString PieceText::field(const LevelHeader* header, std::string_view name)
{
    return header ? Words::printable(toQString(header->value(name))) : QString();
}

} // namespace mazewright
