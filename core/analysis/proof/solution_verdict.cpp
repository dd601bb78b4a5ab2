#include "core/analysis/proof/solution_verdict.h"

#include <algorithm>

namespace mazewright {

SolutionVerdict verdictOnSolution(const Draft& draft, const Report& report)
{
    if (!draft.isLevel() || draft.header()->value("solution").empty()) {
        return SolutionVerdict::NotSet;
    }
    const auto has = [&](ProblemCode code) {
        return std::ranges::count(report.problems, code, &Problem::code) > 0;
    };
    if (has(ProblemCode::SolutionFails)) {
        return SolutionVerdict::Fails;
    }
    return has(ProblemCode::Shortcut) ? SolutionVerdict::Beaten : SolutionVerdict::Holds;
}

} // namespace mazewright
