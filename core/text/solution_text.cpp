#include "core/text/solution_text.h"

#include "core/text/piece_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QStringList>

namespace mazewright {
namespace {

QString nameOfDeed(const Deed& deed)
{
    const Tile& tile = *tileOf(deed.piece);
    const QString where = Words::cell(deed.cell);
    switch (tile.kind) {
    case TileKind::Key:
    case TileKind::Door:
    case TileKind::Portal:
        return SolutionText::tr("%1 at %2").arg(PieceText::name(tile), where);
    case TileKind::OneWay:
        return SolutionText::tr("the gate at %1").arg(where);
    case TileKind::ShutBars:
    case TileKind::OpenBars:
        return SolutionText::tr("the bars at %1").arg(where);
    default:
        return SolutionText::tr("the %1 at %2").arg(PieceText::name(tile), where);
    }
}

QString differenceOf(const Shortcut& shortcut)
{
    constexpr qsizetype MostNamed = 3;
    if (!shortcut.skipped.empty()) {
        QStringList names;
        while (names.size() < std::min<qsizetype>(MostNamed, std::ssize(shortcut.skipped))) {
            names << nameOfDeed(shortcut.skipped[names.size()]);
        }
        if (std::ssize(shortcut.skipped) > MostNamed) {
            names << SolutionText::tr("%1 more").arg(std::ssize(shortcut.skipped) - MostNamed);
        }
        return SolutionText::tr("it skips %1").arg(Words::list(names));
    }
    if (!shortcut.swapped.empty()) {
        return SolutionText::tr("it goes to %1 before %2")
            .arg(nameOfDeed(shortcut.swapped.front()), nameOfDeed(shortcut.swapped.back()));
    }
    return SolutionText::tr("it saves %1 between %2 and %3")
        .arg(Words::cost(shortcut.saving), Words::cell(shortcut.parting), Words::cell(shortcut.meeting));
}

} // namespace

QString SolutionText::describe(const SolutionFault& fault)
{
    const QString number = Words::number(fault.number);
    const QString where = Words::cell(fault.move.after.cell);
    switch (fault.kind) {
    case SolutionFault::Kind::Refused:
        //: %2 is a direction. %3 is a complete statement, such as "(2, 5) is a wall".
        return tr("the solution fails in move %1, %2: %3")
            .arg(number, Words::direction(fault.move.action), TurnText::refusal(fault.move));
    case SolutionFault::Kind::Loses:
        return (fault.move.fell()
                    ? tr("the solution fails in move %1, which ends in the pit at %2")
                    : tr("the solution fails in move %1, as the chaser catches the player at %2"))
            .arg(number, where);
    case SolutionFault::Kind::GoesOn:
        return tr("the solution goes on after it has won, in move %1").arg(number);
    case SolutionFault::Kind::StopsShort:
        break;
    }
    return tr("the solution ends at %1 after %n move(s), without a win", nullptr, fault.number).arg(where);
}

QString SolutionText::describe(const Shortcut& shortcut)
{
    const bool countsMoves =
        shortcut.cost == std::ssize(shortcut.route) && shortcut.intendedCost == shortcut.intendedMoves;
    const QString intended = Words::cost(shortcut.intendedCost);
    if (countsMoves) {
        //: %1 is a number. %2 is a complete statement, such as "it skips key a at (2, 3)".
        return tr("a shortcut takes %n move(s) where the solution takes %1: %2", nullptr,
                  std::ssize(shortcut.route))
            .arg(intended, differenceOf(shortcut));
    }
    //: %3 is a complete statement, such as "it skips key a at (2, 3)".
    return tr("a shortcut costs %1 where the solution costs %2: %3")
        .arg(Words::cost(shortcut.cost), intended, differenceOf(shortcut));
}

QString SolutionText::title(const Suggestion& suggestion, const Draft& draft)
{
    const QString where = Words::cell(suggestion.cell);
    switch (suggestion.kind) {
    case Suggestion::Kind::AddWall:
        return tr("Add a wall at %1").arg(where);
    case Suggestion::Kind::RemoveWall:
        return tr("Remove the wall at %1").arg(where);
    case Suggestion::Kind::MovePiece:
        break;
    }
    const Symbol symbol = *draft.at(suggestion.cell);
    const QString name = symbol == symbols::Start  ? tr("the start")
                         : symbol == symbols::Exit ? tr("the exit")
                                                   : nameOfDeed({symbol, suggestion.cell});
    return tr("Move %1 to %2").arg(name, Words::cell(suggestion.to));
}

} // namespace mazewright
