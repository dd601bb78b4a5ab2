#pragma once

#include "core/agents/policy.h"
#include "core/lessons/lesson.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <vector>

namespace mazewright {

/// The searches or the plan that a step of a lesson shows on the board, worked out to their ends.
struct StepShowing {
    Q_DECLARE_TR_FUNCTIONS(StepShowing)

public:
    std::vector<SearchRecord> searches;
    std::optional<Policy> plan;
    /// A sentence, if the plan's values had not settled when its budget ran out.
    QString planWarning;

    /// Without a maze, the step must show nothing.
    static StepShowing of(const LessonStep& step, const std::optional<Maze>& maze, const Rulebook& rules);

    /// The answer to a question about the last search.
    double figureOfSearch(Question question) const;
    /// The plan's action by its name, and after it any other that is worth as much.
    QStringList bestMovesAt(const State& state) const;

    /// "Dijkstra: 12 expanded, cost 5".
    static QString heading(const SearchRecord& search);
    /// The same while its figures are asked for.
    static QString headingWithoutFigures(Algorithm algorithm);
};

} // namespace mazewright
