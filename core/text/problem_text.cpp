#include "core/text/problem_text.h"

#include "core/analysis/states/state_index.h"
#include "core/map/stand_ins.h"
#include "core/rules/rulebook.h"
#include "core/text/movement_text.h"
#include "core/text/piece_text.h"
#include "core/text/score_text.h"
#include "core/text/solution_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

QString piecesInTheWay(const Tile& tile, const QString& where)
{
    switch (tile.kind) {
    case TileKind::Door:
        return ProblemText::tr("no route fetches the key and then passes the door at %1").arg(where);
    case TileKind::Gem:
        return ProblemText::tr("no route picks up every gem and then gets to the exit");
    case TileKind::OneWay:
        return ProblemText::tr("every route would have to go against a one-way gate, at %1").arg(where);
    case TileKind::Ice:
        return ProblemText::tr("no slide stops where it has to, on the ice at %1").arg(where);
    case TileKind::Portal:
        return ProblemText::tr("the way leads across a portal, at %1").arg(where);
    case TileKind::Pit:
        return ProblemText::tr("every route ends in a pit, at %1").arg(where);
    case TileKind::Crate:
    case TileKind::CrateOnPad:
        return ProblemText::tr("the crates at %1 are in the way").arg(where);
    case TileKind::ShutBars:
    case TileKind::OpenBars:
        return ProblemText::tr("the bars at %1 are shut whenever they have to be passed").arg(where);
    case TileKind::CrackedFloor:
        return ProblemText::tr("every route would have to come back over the cracked floor at %1").arg(where);
    default:
        return ProblemText::tr("the %1 at %2 is in the way").arg(PieceText::name(tile), where);
    }
}

QString keysInACircle(const std::vector<Cause::Key>& keys)
{
    QStringList clauses;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Cause::Key& key = keys[index];
        const Tile& nextKey = *tileOf(keys[(index + 1) % keys.size()].symbol);
        clauses << ProblemText::tr("%1 at %2 lies behind %3")
                       .arg(PieceText::name(*tileOf(key.symbol)),
                            Words::cells(key.cells, std::ssize(key.cells)),
                            PieceText::name(tileOf(TileKind::Door, nextKey.number)));
    }
    return Words::list(clauses);
}

QString optionInTheWay(MovementOption option)
{
    switch (option) {
    case MovementOption::NoLeft:
        return ProblemText::tr("every route would have to turn left or go straight back");
    case MovementOption::NoRight:
        return ProblemText::tr("every route would have to turn right or go straight back");
    case MovementOption::NoBack:
        return ProblemText::tr("every route would have to go straight back");
    default:
        return ProblemText::tr("no slide stops where it has to");
    }
}

/// For a cause that blames no piece. Empty if it is unknown.
QString movementInTheWay(const Cause& cause)
{
    switch (cause.kind) {
    case Cause::Kind::OptionInTheWay:
        return optionInTheWay(cause.option);
    case Cause::Kind::CornersInTheWay:
        return ProblemText::tr("every route would have to cut a corner");
    case Cause::Kind::StepsNeverLand:
        return ProblemText::tr("these steps would never land on the exit, even with no wall in the way");
    case Cause::Kind::NoOrderWins:
        return ProblemText::tr("every order of moves has been tried, and none wins");
    case Cause::Kind::StepsFallShort:
        return ProblemText::tr("these steps find no way to the exit, though a walker would");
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
        return ProblemText::tr("the door at %1 needs %2, and there is none")
            .arg(where, PieceText::name(tileOf(TileKind::Key, tile.number)));
    case Cause::Kind::KeyBehindItsDoor:
        return ProblemText::tr("%1 at %2 lies behind its own door").arg(PieceText::name(tile), where);
    case Cause::Kind::KeysBehindEachOthersDoors:
        return keysInACircle(cause.circle);
    case Cause::Kind::KeyOutOfReach:
        return ProblemText::tr("the door at %1 needs %2, which cannot be reached at %3")
            .arg(Words::cells(cause.doors, std::ssize(cause.doors)), PieceText::name(tile), where);
    case Cause::Kind::GemOutOfReach:
        return (cause.cells.size() == 1 ? ProblemText::tr("the gem at %1 cannot be reached")
                                        : ProblemText::tr("the gems at %1 cannot be reached"))
            .arg(where);
    case Cause::Kind::TooFewCrates:
        return ProblemText::tr("there are too few crates: %1 for %2")
            .arg(Words::number(cause.crates),
                 Words::counted(std::ssize(cause.cells), ProblemText::tr("1 pad"),
                                ProblemText::tr("%1 pads")));
    case Cause::Kind::CrateNeverArrives:
        return (cause.cells.size() == 1 ? ProblemText::tr("the crate at %1 can never reach a pad")
                                        : ProblemText::tr("the crates at %1 can never reach a pad"))
            .arg(where);
    case Cause::Kind::PadOutOfReach:
        return (cause.cells.size() == 1 ? ProblemText::tr("no crate can be pushed to the pad at %1")
                                        : ProblemText::tr("no crate can be pushed to the pads at %1"))
            .arg(where);
    default:
        return piecesInTheWay(tile, where);
    }
}

QString unreachableExit(const Problem& problem, const std::vector<Cell>& repair)
{
    const QString walls = Words::cells(repair, std::ssize(repair));
    if (const Cause& cause = problem.cause; cause.kind == Cause::Kind::PieceInTheWay) {
        const QString piece = PieceText::name(*tileOf(cause.symbol));
        const QString where = Words::cells(cause.cells, std::ssize(cause.cells));
        return (cause.cells.size() == 1
                    ? ProblemText::tr("the level cannot be won, but could be without the %1 at %2")
                    : ProblemText::tr(
                          "the level cannot be won, but could be without the %1 at any one of %2"))
            .arg(piece, where);
    }
    if (const QString cause = causeText(problem.cause); !cause.isEmpty()) {
        return repair.empty() ? ProblemText::tr("the level cannot be won, as %1").arg(cause)
                              : ProblemText::tr("the level cannot be won, as %1; opening %2 would mend that")
                                    .arg(cause, walls);
    }
    const QString exit = Words::cell(problem.cells.front());
    return repair.empty()
               ? ProblemText::tr("the exit %1 cannot be reached").arg(exit)
               : ProblemText::tr("the exit %1 cannot be reached; opening %2 would join it").arg(exit, walls);
}

QString strayOf(const Problem& problem)
{
    if (!problem.isStandIn) {
        return Words::symbol(problem.symbol);
    }
    return problem.symbol == EmptyField  ? ProblemText::tr("the empty field")
           : problem.symbol == LongField ? ProblemText::tr("the field of several characters")
                                         : Words::symbol(problem.symbol - ToFullWidth);
}

QString unknownSymbol(const Problem& problem, const QString& where)
{
    if (problem.symbol == BadBytes) {
        return ProblemText::tr("the byte at %1 is not UTF-8 text; save the file as UTF-8").arg(where);
    }
    const bool isUnderLegend = problem.isStandIn && isPlain(problem.symbol - ToFullWidth);
    const QString pattern =
        isUnderLegend ? ProblemText::tr("%1 at %2 has no meaning in the legend of the other cells")
        : problem.isInLevel
            ? ProblemText::tr(
                  "%1 at %2 is not a level's symbol (# . S E a-d A-D * < ^ > v ~ 1-9 : O $ _ & ! = - % M)")
            : ProblemText::tr("%1 at %2 is not a map symbol (# . S E)");
    return pattern.arg(strayOf(problem), where);
}

QString blockedMarker(const Problem& problem, Symbol marker)
{
    const Cell cell = problem.cells.front();
    const QString given = ProblemText::tr("the given %1 %2").arg(Words::content(marker), Words::cell(cell));
    if (isMarker(problem.symbol)) {
        return ProblemText::tr("%1 is where the %2 stands; give both, or another cell")
            .arg(given, Words::content(problem.symbol));
    }
    return (cell.row < 0 || cell.col < 0
                ? ProblemText::tr("%1 is off the map, as rows and columns count from 1")
                : ProblemText::tr("%1 is on a wall or off the map"))
        .arg(given);
}

QString badField(const LevelHeader::Field& field)
{
    if (field.name == "rules") {
        return ProblemText::tr("in the field “rules”, %1")
            .arg(ScoreText::describe(parseRulebook(field.value).error()));
    }
    if (field.name == "movement") {
        return ProblemText::tr("in the field “movement”, %1")
            .arg(MovementText::describe(parseMovement(field.value).error()));
    }
    if (field.name == "solution") {
        return ProblemText::tr("the field “solution” is “%1”, but must be a route, such as RRD or RR(DR)")
            .arg(Words::excerpt(toQString(field.value)));
    }
    return ProblemText::tr("the field “%1” is “%2”, but must be a whole number from 1 to %3")
        .arg(toQString(field.name), Words::excerpt(toQString(field.value)),
             QString::number(LevelHeader::MaxSight));
}

QString howToSimplify(Symbol piece)
{
    switch (tileOf(piece)->kind) {
    case TileKind::Crate:
        return ProblemText::tr("remove a crate, or wall off floor that the crates need not cross");
    case TileKind::CrackedFloor:
        return ProblemText::tr("use less cracked floor, or part it with walls");
    case TileKind::Gem:
        return ProblemText::tr("remove some gems");
    default:
        return ProblemText::tr("make it smaller");
    }
}

QString tooComplex(const Problem& problem)
{
    if (problem.limit == Problem::Limit::Search) {
        return ProblemText::tr("the level is too complex to prove, as no win lies within %1 states; %2")
            .arg(Words::number(ProofLimit), howToSimplify(problem.symbol));
    }
    if (problem.limit == Problem::Limit::RoomForBoard) {
        return ProblemText::tr("the level is too complex to prove, as its crates and cracked floor take more "
                               "than %1 bits in each state; %2")
            .arg(Words::number(MaxBoardBits), howToSimplify(problem.symbol));
    }
    const QString limit = Words::number(MaxStates);
    const QString items = Words::counted(problem.excess, ProblemText::tr("1 gem or key letter"),
                                         ProblemText::tr("%1 gems or key letters"));
    if (problem.limit == Problem::Limit::RoomForItems) {
        return ProblemText::
            tr("the level is too complex to prove, as it has more than %1 key letters and gems; remove %2")
                .arg(Words::number(MaxHeldBits), items);
    }
    if (problem.headings > 1) {
        return ProblemText::tr("the level is too complex to prove, as rows × columns × 2^(key letters + "
                               "gems) × %1 headings is over %2; %3")
            .arg(QString::number(problem.headings), limit,
                 problem.excess > 0
                     ? ProblemText::tr("remove %1, allow every turn, or make it smaller").arg(items)
                     : ProblemText::tr("allow every turn, or make it smaller"));
    }
    if (problem.excess == 0) {
        return ProblemText::tr(
                   "a level with pieces or a movement has at most %1 cells; make it smaller, or remove those")
            .arg(limit);
    }
    return ProblemText::tr("the level is too complex to prove, as rows × columns × 2^(key letters + gems) is "
                           "over %1; remove %2, or make it smaller")
        .arg(limit, items);
}

} // namespace

QString ProblemText::describe(const Problem& problem, const std::vector<Cell>& repair)
{
    const QString where = Words::cells(problem.cells, problem.cellCount);
    const QString count = Words::number(problem.cellCount);
    switch (problem.code) {
    case ProblemCode::Empty:
        return tr("the map is empty");
    case ProblemCode::RaggedRow:
        return tr("row %1 has %2, but the map is %3 wide")
            .arg(toPosition(problem.cells.front()).row)
            .arg(Words::counted(problem.width, tr("1 cell"), tr("%1 cells")),
                 Words::number(problem.commonWidth));
    case ProblemCode::UnknownSymbol:
        return unknownSymbol(problem, where);
    case ProblemCode::CutShort:
        return tr("the file may be cut short: its first line says %1 rows, but it has %2")
            .arg(Words::number(problem.promisedRows), Words::number(problem.rows));
    case ProblemCode::NoStart:
        return tr("there is no start (S)");
    case ProblemCode::ManyStarts:
        return tr("there are %1 starts, at %2; a map has one").arg(count, where);
    case ProblemCode::NoExit:
        return tr("there is no exit (E)");
    case ProblemCode::ManyExits:
        return tr("there are %1 exits, at %2; a map has one").arg(count, where);
    case ProblemCode::BlockedStart:
        return blockedMarker(problem, symbols::Start);
    case ProblemCode::BlockedExit:
        return blockedMarker(problem, symbols::Exit);
    case ProblemCode::UnreachableExit:
        return unreachableExit(problem, repair);
    case ProblemCode::BadField:
        return badField(problem.field);
    case ProblemCode::UnpairedPortal:
        return problem.cellCount == 1 ? tr("%1 at %2 has no twin; portals come in pairs")
                                            .arg(PieceText::name(*tileOf(problem.symbol)), where)
                                      : tr("%1 stands %2 times, at %3; portals come in pairs")
                                            .arg(PieceText::name(*tileOf(problem.symbol)), count, where);
    case ProblemCode::TooComplex:
        return tooComplex(problem);
    case ProblemCode::ManyChasers:
        return tr("there are %1 chasers, at %2; a level has at most one").arg(count, where);
    case ProblemCode::SolutionFails:
        return SolutionText::describe(problem.fault);
    case ProblemCode::Shortcut:
        return SolutionText::describe(problem.shortcut);
    case ProblemCode::Trap:
        return tr("a player can get trapped at %1, with no way left to win").arg(where);
    case ProblemCode::UnreachableFloor:
        return tr("the floor at %1 cannot be reached from the start").arg(where);
    }
    return {};
}

QString ProblemText::spareKey(Symbol key)
{
    return tr("%1 is spare: no win needs it").arg(PieceText::name(*tileOf(key)));
}

QString ProblemText::unlisted(std::int64_t count)
{
    return Words::counted(count, tr("and 1 more problem"), tr("and %1 more problems"));
}

QString ProblemText::title(Check check)
{
    switch (check) {
    case Check::Shape:
        return tr("Rectangular shape");
    case Check::Symbols:
        return tr("Known symbols");
    case Check::OneStart:
        return tr("One start");
    case Check::OneExit:
        return tr("One exit");
    case Check::Reachable:
        return tr("Exit reachable");
    }
    return {};
}

QString ProblemText::title(const Fix& fix)
{
    const QString what = PieceText::name(*tileOf(fix.symbol));
    const QString where = Words::cells(fix.cells, std::ssize(fix.cells));
    const QString row = fix.cells.empty() ? QString() : QString::number(toPosition(fix.cells.front()).row);
    switch (fix.kind) {
    case Fix::Kind::NewRoom:
        return tr("Start with a room");
    case Fix::Kind::PadRow:
        return tr("Pad row %1 with %2").arg(row, what);
    case Fix::Kind::TrimRow:
        return tr("Trim row %1").arg(row);
    case Fix::Kind::DeleteRow:
        return tr("Delete row %1").arg(row);
    case Fix::Kind::DeleteCells:
        return (fix.cells.size() == 1 ? tr("Delete the character at %1") : tr("Delete the characters at %1"))
            .arg(where);
    case Fix::Kind::JoinRows:
        return tr("Join row %1 and the next").arg(row);
    case Fix::Kind::ReplaceStray:
        return tr("Turn it into %1").arg(what);
    case Fix::Kind::KeepMarker:
        return tr("Keep the %1 at %2").arg(what, where);
    case Fix::Kind::PlaceMarker:
        return tr("Place the %1").arg(what);
    case Fix::Kind::OpenWalls:
        return (fix.cells.size() == 1 ? tr("Open the wall at %1: %2") : tr("Open the walls at %1: %2"))
            .arg(where, Words::moves(fix.moves));
    case Fix::Kind::WallUpFloor:
        return tr("Wall it up");
    case Fix::Kind::MakeLevel:
        return tr("Make this a level");
    case Fix::Kind::AdoptShortcut:
        return tr("Make the shortcut the solution");
    case Fix::Kind::KeepRoute:
        return tr("Keep the route that you played as the solution: %1")
            .arg(Words::moves(std::ssize(fix.route)));
    case Fix::Kind::RemoveField:
        return tr("Remove the field “%1”").arg(toQString(fix.field));
    }
    return {};
}

} // namespace mazewright
