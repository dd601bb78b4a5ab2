#include "core/text/problem_text.h"

#include "core/text/words.h"

namespace mazewright {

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
        return tr("%1 at %2 is not a map symbol (# . S E)").arg(Words::symbol(problem.symbol), where);
    case ProblemCode::NoStart:
        return tr("there is no start (S)");
    case ProblemCode::ManyStarts:
        return tr("there are %1 starts, at %2; a map has one").arg(count, where);
    case ProblemCode::NoExit:
        return tr("there is no exit (E)");
    case ProblemCode::ManyExits:
        return tr("there are %1 exits, at %2; a map has one").arg(count, where);
    case ProblemCode::BlockedStart:
        return tr("the given start %1 is on a wall or off the map").arg(where);
    case ProblemCode::BlockedExit:
        return tr("the given exit %1 is on a wall or off the map").arg(where);
    case ProblemCode::UnreachableExit:
        return repair.empty() ? tr("the exit %1 cannot be reached").arg(where)
                              : tr("the exit %1 cannot be reached; opening %2 would join it")
                                    .arg(where, Words::cells(repair, std::ssize(repair)));
    case ProblemCode::UnreachableFloor:
        return tr("the floor at %1 cannot be reached from the start").arg(where);
    }
    return {};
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
    const QString what = Words::content(fix.symbol);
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
    case Fix::Kind::ReplaceStray:
        return tr("Turn it into %1").arg(what);
    case Fix::Kind::KeepMarker:
        return tr("Keep the %1 at %2").arg(what, where);
    case Fix::Kind::PlaceMarker:
        return tr("Place the %1").arg(what);
    case Fix::Kind::OpenWalls:
        return (fix.cells.size() == 1 ? tr("Open the wall at %1") : tr("Open the walls at %1")).arg(where);
    case Fix::Kind::WallUpFloor:
        return tr("Wall it up");
    }
    return {};
}

} // namespace mazewright
