#pragma once

#include "core/analysis/proof/intended_solution.h"
#include "core/edit/suggestions.h"

#include <QCoreApplication>
#include <QString>

namespace mazewright {

/// What there is to tell a designer about the intended solution, and about making a level harder.
class SolutionText {
    Q_DECLARE_TR_FUNCTIONS(SolutionText)

public:
    // These two are clauses in lower case, like those of other problems.
    static QString describe(const SolutionFault& fault);
    static QString describe(const Shortcut& shortcut);

    /// "Move the crate from (2, 3) to (2, 4)".
    static QString title(const Suggestion& suggestion, const Draft& draft);
};

} // namespace mazewright
