#include "core/text/problem_text.h"

#include "core/analysis/states/state_index.h"
#include "core/map/stand_ins.h"
#include "core/rules/rulebook.h"
#include "core/text/cause_text.h"
#include "core/text/movement_text.h"
#include "core/text/phrases.h"
#include "core/text/piece_text.h"
#include "core/text/score_text.h"
#include "core/text/solution_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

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
    const QString pattern = isUnderLegend
                                ? ProblemText::tr("%1 at %2 has no meaning in the legend of the other cells")
                            : problem.isInLevel ? phrase("unknown-level-symbol")
                                                : phrase("unknown-symbol");
    return pattern.arg(strayOf(problem), where);
}

QString blockedMarker(const Problem& problem, Symbol marker)
{
    const Cell cell = problem.cells.front();
    const QString name = Words::content(marker);
    const QString where = Words::cell(cell);
    if (isMarker(problem.symbol)) {
        //: %1 and %3 are "start" and "exit", and %2 is a cell.
        return ProblemText::tr("the given %1 %2 is where the %3 stands; give both, or another cell")
            .arg(name, where, Words::content(problem.symbol));
    }
    if (cell.row < 0 || cell.col < 0) {
        //: %1 is "start" or "exit", and %2 a cell.
        return ProblemText::tr("the given %1 %2 is off the map, as rows and columns count from 1")
            .arg(name, where);
    }
    //: %1 is "start" or "exit", and %2 a cell.
    return ProblemText::tr("the given %1 %2 is on a wall or off the map").arg(name, where);
}

QString badField(const LevelHeader::Field& field)
{
    if (field.name == "rules") {
        return ProblemText::tr("the field “rules” is not valid: %1")
            .arg(ScoreText::describe(parseRulebook(field.value).error()));
    }
    if (field.name == "movement") {
        return ProblemText::tr("the field “movement” is not valid: %1")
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
        return ProblemText::tr("use less cracked floor, or split it with walls");
    case TileKind::Gem:
        return ProblemText::tr("remove some gems");
    default:
        return ProblemText::tr("make it smaller");
    }
}

QString tooComplex(const Problem& problem)
{
    if (problem.limit == Problem::Limit::Search) {
        return ProblemText::tr("the level is too complex to prove, as no win lies within %n state(s)",
                               nullptr, ProofLimit) +
               "; " + howToSimplify(problem.symbol);
    }
    if (problem.limit == Problem::Limit::RoomForBoard) {
        return ProblemText::tr("the level is too complex to prove, as its crates and cracked floor take more "
                               "than %n bit(s) in each state",
                               nullptr, MaxBoardBits) +
               "; " + howToSimplify(problem.symbol);
    }
    if (problem.limit == Problem::Limit::RoomForItems) {
        return ProblemText::tr("the level is too complex to prove, as it has more than %1 key letters and "
                               "gems; remove %n gem(s) or key letter(s)",
                               nullptr, problem.excess)
            .arg(Words::number(MaxHeldBits));
    }
    const QString limit = Words::number(MaxStates);
    if (problem.headings > 1) {
        const QString advice =
            problem.excess > 0
                ? ProblemText::tr("remove %n gem(s) or key letter(s), allow every turn, or make it smaller",
                                  nullptr, problem.excess)
                : ProblemText::tr("allow every turn, or make it smaller");
        return ProblemText::tr("the level is too complex to prove, as rows × columns × 2^(key letters + "
                               "gems) × %n heading(s) is over %1",
                               nullptr, problem.headings)
                   .arg(limit) +
               "; " + advice;
    }
    if (problem.excess == 0) {
        return ProblemText::tr(
            "a level with pieces or a movement has at most %n cell(s); make it smaller, or remove those",
            nullptr, MaxStates);
    }
    return ProblemText::tr("the level is too complex to prove, as rows × columns × 2^(key letters + gems) is "
                           "over %1; remove %n gem(s) or key letter(s), or make it smaller",
                           nullptr, problem.excess)
        .arg(limit);
}

} // namespace

QString ProblemText::describe(const Problem& problem, const std::vector<Cell>& repair)
{
    const QString where = Words::cells(problem.cells, problem.cellCount);
    switch (problem.code) {
    case ProblemCode::Empty:
        return phrase("map-is-empty");
    case ProblemCode::RaggedRow:
        return phrase("ragged-row", problem.width)
            .arg(toPosition(problem.cells.front()).row)
            .arg(Words::number(problem.commonWidth));
    case ProblemCode::UnknownSymbol:
        return unknownSymbol(problem, where);
    case ProblemCode::CutShort:
        return tr("the file may be cut short: its first line says %n row(s), but it has %1", nullptr,
                  problem.promisedRows)
            .arg(Words::number(problem.rows));
    case ProblemCode::NoStart:
        return phrase("no-start");
    case ProblemCode::ManyStarts:
        return phrase("many-starts", problem.cellCount).arg(where);
    case ProblemCode::NoExit:
        return phrase("no-exit");
    case ProblemCode::ManyExits:
        return phrase("many-exits", problem.cellCount).arg(where);
    case ProblemCode::BlockedStart:
        return blockedMarker(problem, symbols::Start);
    case ProblemCode::BlockedExit:
        return blockedMarker(problem, symbols::Exit);
    case ProblemCode::UnreachableExit:
        return CauseText::describe(problem, repair);
    case ProblemCode::BadField:
        return badField(problem.field);
    case ProblemCode::UnpairedPortal:
        //: %1 is such as "portal 1", and %2 is a list of cells.
        return tr("%1 stands %n times, at %2; portals come in pairs", nullptr, problem.cellCount)
            .arg(PieceText::name(*tileOf(problem.symbol)), where);
    case ProblemCode::TooComplex:
        return tooComplex(problem);
    case ProblemCode::ManyChasers:
        return tr("there are %n chaser(s), at %1; a level has at most one", nullptr, problem.cellCount)
            .arg(where);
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
    return tr("and %n more problem(s)", nullptr, count);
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
        return tr("Delete the character(s) at %1", nullptr, fix.cells.size()).arg(where);
    case Fix::Kind::JoinRows:
        return tr("Join row %1 and the next").arg(row);
    case Fix::Kind::ReplaceStray:
        return tr("Turn it into %1").arg(what);
    case Fix::Kind::KeepMarker:
        return tr("Keep the %1 at %2").arg(what, where);
    case Fix::Kind::PlaceMarker:
        return tr("Place the %1").arg(what);
    case Fix::Kind::OpenWalls:
        //: %1 is a list of cells, and %2 the length of the best route then, such as "8 moves".
        return tr("Open the wall(s) at %1: %2", nullptr, fix.cells.size())
            .arg(where, Words::moves(fix.moves));
    case Fix::Kind::WallUpFloor:
        return tr("Wall it up");
    case Fix::Kind::MakeLevel:
        return tr("Make this a level");
    case Fix::Kind::AdoptShortcut:
        return tr("Make the shortcut the solution");
    case Fix::Kind::AdoptBestRoute:
        return tr("Make the best route the solution: %n move(s)", nullptr, std::ssize(fix.route));
    case Fix::Kind::KeepRoute:
        return tr("Keep the route that you played as the solution: %n move(s)", nullptr,
                  std::ssize(fix.route));
    case Fix::Kind::RemoveField:
        return fix.field == "solution" ? tr("Forget the solution")
                                       : tr("Remove the field “%1”").arg(toQString(fix.field));
    }
    return {};
}

} // namespace mazewright
