#include "core/text/piece_text.h"

#include "core/map/board_now.h"
#include "core/text/phrases.h"
#include "core/text/words.h"

namespace mazewright {

QString PieceText::name(const Tile& tile)
{
    switch (tile.kind) {
    case TileKind::Key:
        return tr("key %1").arg(QChar(tile.symbol));
    case TileKind::Door:
        return tr("door %1").arg(QChar(tile.symbol));
    case TileKind::Portal:
        return tr("portal %1").arg(QChar(tile.symbol));
    case TileKind::OneWay:
        return std::array{tr("one-way left"), tr("one-way up"), tr("one-way right"),
                          tr("one-way down")}[tile.number];
    case TileKind::Gem:
        return tr("gem");
    case TileKind::Ice:
        return tr("ice");
    case TileKind::Mud:
        return tr("mud");
    case TileKind::Pit:
        return tr("pit");
    case TileKind::Crate:
        return tr("crate");
    case TileKind::Pad:
        return tr("pad");
    case TileKind::CrateOnPad:
        return tr("crate on a pad");
    case TileKind::Switch:
        return tr("switch");
    case TileKind::ShutBars:
        return tr("shut bars");
    case TileKind::OpenBars:
        return tr("open bars");
    case TileKind::CrackedFloor:
        return tr("cracked floor");
    case TileKind::Chaser:
        return tr("chaser");
    case TileKind::Wall:
    case TileKind::Floor:
    case TileKind::Start:
    case TileKind::Exit:
        break;
    }
    return Words::content(tile.symbol);
}

QString PieceText::rule(const Tile& tile, const Rulebook& rules)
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
        return tr("A move into mud costs %n time(s) as much as any other.", nullptr, tile.cost);
    case TileKind::Pit:
        return rules.pitSendsBack ? tr("Falling into a pit puts you back on the start.")
                                  : tr("Falling into a pit loses the game.");
    case TileKind::Crate:
        return tr("A crate can be pushed but not pulled, slides on ice, and fills a pit.");
    case TileKind::Pad:
        return tr("The exit counts only once every pad has a crate on it.");
    case TileKind::CrateOnPad:
        return tr("This crate stands on a pad, and the exit counts only while every pad has one.");
    case TileKind::Switch:
        return tr("Stopping on a switch opens all shut bars, and shuts all open ones.");
    case TileKind::ShutBars:
        return tr("Shut bars let nothing through until a switch opens them.");
    case TileKind::OpenBars:
        return tr("Open bars let you through until a switch shuts them.");
    case TileKind::CrackedFloor:
        return tr("Cracked floor becomes a pit once you have left it.");
    case TileKind::Chaser:
        return tr("After each move or wait, the chaser takes two steps towards you, sideways first.");
    default:
        return {};
    }
}

QString PieceText::goal(const TileMap& map, const QString& exit)
{
    const bool hasGems = map.gemBits() != 0;
    if (!map.layout().pads.empty()) {
        return (hasGems ? tr("Push a crate onto every pad and pick up every gem, then reach %1.")
                        : tr("Push a crate onto every pad, then reach %1."))
            .arg(exit);
    }
    if (hasGems) {
        return tr("Pick up every gem, then reach %1.").arg(exit);
    }
    return (map.layout().hasChaser ? tr("Reach %1 without being caught.") : tr("Reach %1.")).arg(exit);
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
        items << phrase("gems", gems);
    }
    return items.isEmpty() ? phrase("nothing") : Words::list(items);
}

QString PieceText::inventory(const TileMap& map, Held held)
{
    const QString holding = phrase("holding").arg(PieceText::held(map, held));
    const int missing = map.gemsIn(~held);
    return missing == 0 ? holding : holding + ' ' + phrase("gems-missing", missing);
}

QStringList PieceText::board(const TileMap& map, const State& state)
{
    const BoardNow now(map, state);
    QStringList parts;
    if (const std::vector<Cell> crates = now.crates(); !crates.empty()) {
        parts
            << tr("the crate(s) at %1", nullptr, crates.size()).arg(Words::cells(crates, std::ssize(crates)));
    }
    if (const std::optional<Cell> chaser = now.chaser()) {
        parts << tr("the chaser at %1").arg(Words::cell(*chaser));
    }
    if (now.isSwitched()) {
        parts << tr("the bars switched");
    }
    if (const std::vector<Cell> broken = map.layout().broken.cells(state.changes); !broken.empty()) {
        parts << tr("the floor broken at %1").arg(Words::cells(broken, std::ssize(broken)));
    }
    if (const std::vector<Cell> filled = map.layout().filled.cells(state.changes); !filled.empty()) {
        parts << tr("the pit(s) filled at %1", nullptr, filled.size())
                     .arg(Words::cells(filled, std::ssize(filled)));
    }
    return parts;
}

QString PieceText::pads(int withCrate, int all)
{
    return all == 0 ? QString() : phrase("pads-with-crate").arg(withCrate).arg(all);
}

QString PieceText::state(const TileMap& map, const State& state)
{
    const QStringList parts = board(map, state);
    //: %1 is where the player is, and %2 a list such as "the crate at (2, 4) and the bars switched".
    return parts.isEmpty() ? player(map, state)
                           : tr("%1, with %2").arg(player(map, state), Words::list(parts));
}

QString PieceText::player(const TileMap& map, const State& state)
{
    const std::optional<Action> heading = map.headingOf(state);
    const QString place = heading
                              ? tr("%1 heading %2").arg(Words::cell(state.cell), Words::direction(*heading))
                              : Words::cell(state.cell);
    //: %1 is a cell, and %2 a list of keys and gems.
    return state.held == 0 ? place : tr("%1 with %2").arg(place, held(map, state.held));
}

QString PieceText::layer(const TileMap& map, const State& state)
{
    QStringList parts;
    if (map.movement().hasHeading()) {
        const std::optional<Action> heading = map.headingOf(state);
        parts << (heading ? tr("heading %1").arg(Words::direction(*heading)) : tr("free to go any way"));
    }
    if (map.heldBits() > 0) {
        parts << tr("holding %1").arg(held(map, state.held));
    }
    if (const QStringList pieces = board(map, state); !pieces.isEmpty()) {
        parts << tr("with %1").arg(Words::list(pieces));
    }
    return parts.join(", ");
}

QString PieceText::field(const LevelHeader* header, std::string_view name)
{
    return header ? Words::printable(toQString(header->value(name))) : QString();
}

} // namespace mazewright
