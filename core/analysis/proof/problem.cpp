#include "core/analysis/proof/problem.h"

namespace mazewright {

std::string_view nameOf(ProblemCode code)
{
    switch (code) {
    case ProblemCode::Empty:
        return "empty";
    case ProblemCode::RaggedRow:
        return "ragged-row";
    case ProblemCode::UnknownSymbol:
        return "unknown-symbol";
    case ProblemCode::NoStart:
        return "no-start";
    case ProblemCode::ManyStarts:
        return "many-starts";
    case ProblemCode::NoExit:
        return "no-exit";
    case ProblemCode::ManyExits:
        return "many-exits";
    case ProblemCode::BlockedStart:
        return "blocked-start";
    case ProblemCode::BlockedExit:
        return "blocked-exit";
    case ProblemCode::UnreachableExit:
        return "unreachable-exit";
    case ProblemCode::UnreachableFloor:
        return "unreachable-floor";
    case ProblemCode::CutShort:
        return "cut-short";
    case ProblemCode::BadField:
        return "bad-field";
    case ProblemCode::UnpairedPortal:
        return "unpaired-portal";
    case ProblemCode::TooComplex:
        return "too-complex";
    case ProblemCode::Trap:
        return "trap";
    case ProblemCode::ManyChasers:
        return "many-chasers";
    case ProblemCode::SolutionFails:
        return "solution-fails";
    case ProblemCode::Shortcut:
        return "shortcut";
    }
    return {};
}

void Problem::addCell(Cell cell)
{
    if (cells.size() < MaxCells) {
        cells.push_back(cell);
    }
    ++cellCount;
}

} // namespace mazewright
