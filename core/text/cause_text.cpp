#include "core/text/cause_text.h"

#include "core/text/phrases.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <QStringList>

namespace mazewright {
namespace {

QString piecesInTheWay(const Tile& tile, const QString& where)
{
    switch (tile.kind) {
    case TileKind::Door:
        return CauseText::tr(
                   "the level cannot be won, as no route fetches the key and then passes the door at %1")
            .arg(where);
    case TileKind::Gem:
        return CauseText::tr(
            "the level cannot be won, as no route picks up every gem and then gets to the exit");
    case TileKind::OneWay:
        return CauseText::tr(
                   "the level cannot be won, as every route would have to go against a one-way gate, at %1")
            .arg(where);
    case TileKind::Ice:
        return CauseText::tr("the level cannot be won, as no slide stops where it has to, on the ice at %1")
            .arg(where);
    case TileKind::Portal:
        return CauseText::tr("the level cannot be won, as the way leads across a portal, at %1").arg(where);
    case TileKind::Pit:
        return CauseText::tr("the level cannot be won, as every route ends in a pit, at %1").arg(where);
    case TileKind::Crate:
    case TileKind::CrateOnPad:
        return CauseText::tr("the level cannot be won, as the crates at %1 are in the way").arg(where);
    case TileKind::ShutBars:
    case TileKind::OpenBars:
        return CauseText::tr(
                   "the level cannot be won, as the bars at %1 are shut whenever they have to be passed")
            .arg(where);
    case TileKind::CrackedFloor:
        return CauseText::
            tr("the level cannot be won, as every route would have to come back over the cracked floor at %1")
                .arg(where);
    default:
        return CauseText::tr("the level cannot be won, as the %1 at %2 is in the way")
            .arg(PieceText::name(tile), where);
    }
}

QString keysInACircle(const std::vector<Cause::Key>& keys)
{
    QStringList statements;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Cause::Key& key = keys[index];
        const Tile& nextKey = *tileOf(keys[(index + 1) % keys.size()].symbol);
        //: %1 is such as "key a", %2 is a list of cells, and %3 is such as "door B".
        statements << CauseText::tr("%1 at %2 lies behind %3")
                          .arg(PieceText::name(*tileOf(key.symbol)),
                               Words::cells(key.cells, std::ssize(key.cells)),
                               PieceText::name(tileOf(TileKind::Door, nextKey.number)));
    }
    //: %1 is a complete statement for each key, with semicolons between them.
    return CauseText::tr("the level cannot be won, as its keys lie behind each other's doors: %1")
        .arg(statements.join("; "));
}

QString optionInTheWay(MovementOption option)
{
    switch (option) {
    case MovementOption::NoLeft:
        return CauseText::tr(
            "the level cannot be won, as every route would have to turn left or go straight back");
    case MovementOption::NoRight:
        return CauseText::tr(
            "the level cannot be won, as every route would have to turn right or go straight back");
    case MovementOption::NoBack:
        return CauseText::tr("the level cannot be won, as every route would have to go straight back");
    default:
        return CauseText::tr("the level cannot be won, as no slide stops where it has to");
    }
}

/// For a cause that blames no piece. Empty if it is unknown.
QString movementInTheWay(const Cause& cause)
{
    switch (cause.kind) {
    case Cause::Kind::OptionInTheWay:
        return optionInTheWay(cause.option);
    case Cause::Kind::CornersInTheWay:
        return CauseText::tr("the level cannot be won, as every route would have to cut a corner");
    case Cause::Kind::StepsNeverLand:
        return CauseText::tr("the level cannot be won, as these steps would never land on the exit, even "
                             "with no wall in the way");
    case Cause::Kind::NoOrderWins:
        return CauseText::tr(
            "the level cannot be won, as every order of moves has been tried, and none wins");
    case Cause::Kind::StepsFallShort:
        return CauseText::tr(
            "the level cannot be won, as these steps find no way to the exit, though a walker would");
    default:
        return {};
    }
}

/// Empty if it is unknown.
QString causeText(const Cause& cause)
{
    if (cause.symbol == 0) {
        return movementInTheWay(cause);
    }
    const Tile& tile = *tileOf(cause.symbol);
    const QString where = Words::cells(cause.cells, std::ssize(cause.cells));
    switch (cause.kind) {
    case Cause::Kind::NoKey:
        return CauseText::tr("the level cannot be won, as the door at %1 needs %2, and there is none")
            .arg(where, PieceText::name(tileOf(TileKind::Key, tile.number)));
    case Cause::Kind::KeyBehindItsDoor:
        return CauseText::tr("the level cannot be won, as %1 at %2 lies behind its own door")
            .arg(PieceText::name(tile), where);
    case Cause::Kind::KeysBehindEachOthersDoors:
        return keysInACircle(cause.circle);
    case Cause::Kind::KeyOutOfReach:
        return CauseText::tr(
                   "the level cannot be won, as the door at %1 needs %2, which cannot be reached at %3")
            .arg(Words::cells(cause.doors, std::ssize(cause.doors)), PieceText::name(tile), where);
    case Cause::Kind::GemOutOfReach:
        return CauseText::tr("the level cannot be won, as the gem(s) at %1 cannot be reached", nullptr,
                             cause.cells.size())
            .arg(where);
    case Cause::Kind::TooFewCrates:
        return CauseText::tr("the level cannot be won, as there are too few crates: %1 for %n pad(s)",
                             nullptr, std::ssize(cause.cells))
            .arg(Words::number(cause.crates));
    case Cause::Kind::CrateNeverArrives:
        return CauseText::tr("the level cannot be won, as the crate(s) at %1 can never reach a pad", nullptr,
                             cause.cells.size())
            .arg(where);
    case Cause::Kind::PadOutOfReach:
        return CauseText::tr("the level cannot be won, as no crate can be pushed to the pad(s) at %1",
                             nullptr, cause.cells.size())
            .arg(where);
    default:
        return piecesInTheWay(tile, where);
    }
}

} // namespace

QString CauseText::describe(const Problem& problem, const std::vector<Cell>& repair)
{
    const QString walls = Words::cells(repair, std::ssize(repair));
    if (const Cause& cause = problem.cause; cause.kind == Cause::Kind::PieceInTheWay) {
        const QString piece = PieceText::name(*tileOf(cause.symbol));
        const QString where = Words::cells(cause.cells, std::ssize(cause.cells));
        return tr("the level cannot be won, but could be without the %1 at any one of %2", nullptr,
                  cause.cells.size())
            .arg(piece, where);
    }
    if (const QString cause = causeText(problem.cause); !cause.isEmpty()) {
        //: It follows the reason why a level cannot be won. %1 is a list of cells.
        return repair.empty() ? cause : cause + "; " + tr("opening %1 would fix that").arg(walls);
    }
    const QString exit = Words::cell(problem.cells.front());
    return repair.empty() ? phrase("unreachable-exit").arg(exit)
                          : tr("the exit %1 cannot be reached; opening %2 would join it").arg(exit, walls);
}

} // namespace mazewright
