#include "core/models/report_marks.h"

namespace mazewright {

Marks marksFor(const Report& report)
{
    Marks marks;
    for (const Problem& problem : report.problems) {
        if (problem.code == ProblemCode::UnreachableExit) {
            marks.emplace_back(RegionMark{MarkRole::Reached, report.reached});
        }
        if (problem.code == ProblemCode::UnreachableFloor) {
            marks.emplace_back(RegionMark{MarkRole::Warning, report.stranded});
        } else {
            marks.emplace_back(CellsMark{MarkRole::Error, problem.cells});
        }
    }
    return marks;
}

} // namespace mazewright
