#include "core/text/problem_text.h"

#include "core/text/words.h"

namespace mazewright {

QString ProblemText::describe(const Problem& problem)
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
    case ProblemCode::UnreachableExit:
        return tr("the exit %1 cannot be reached").arg(where);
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

} // namespace mazewright
