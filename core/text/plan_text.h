#pragma once

#include "core/agents/planner.h"
#include "core/text/table_row.h"

#include <QCoreApplication>

namespace mazewright {

/// What there is to say of value iteration, the same in the window and on the command line.
class PlanText {
    Q_DECLARE_TR_FUNCTIONS(PlanText)

public:
    /// A clause, or nothing if the maze can be planned under these rules.
    static QString whyNot(const Maze& maze, const Rulebook& rules);
    /// For a plan whose budget has run out: a heading, and a clause.
    static QString unsettledHeadline(const Planner& plan);
    static QString whyUnsettled(const Planner& plan);
    /// The sum that gave a state its value in the last sweep, in numbers, and what the other actions came to.
    /// Empty before the first sweep, and where no game goes on.
    static std::vector<TableRow> equation(const Planner& plan, const Policy& policy, State state);
    /// With as many decimals as fit in a cell.
    static QString cellValue(double value);
};

} // namespace mazewright
