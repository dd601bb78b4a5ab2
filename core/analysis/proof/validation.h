#pragma once

#include "core/analysis/proof/problem.h"
#include "core/analysis/states/survey.h"
#include "core/map/maze.h"

#include <stop_token>

namespace mazewright {

enum class Verdict : std::uint8_t { NotRun, Passed, Failed };

/// All that validation found out about one draft.
struct Report {
    static constexpr std::size_t MaxProblems = 100;

    /// The number of rows, and the width that most of them have.
    Size size;
    /// Set where there is exactly one.
    std::optional<Cell> start;
    std::optional<Cell> exit;
    std::array<Verdict, AllChecks.size()> verdicts{};
    /// In the order of the checks. Every check that failed has at least one listed.
    std::vector<Problem> problems;
    std::int64_t unlistedProblems = 0;
    /// The map, once the search has run on it.
    std::optional<TileMap> tiles;
    /// The cells that games enter, even if they go on through the exit. Empty until the search has run.
    CellSet reached;
    /// On a valid map, the other open cells, pits aside.
    CellSet stranded;
    Traps traps;
    /// Set if there is no error.
    std::optional<Maze> maze;

    bool isValid() const { return maze.has_value(); }
    Verdict verdictOf(Check check) const { return verdicts[static_cast<std::size_t>(check)]; }
};

/// Rows × columns × 2^(key letters + gems) × headings, or anything past MaxStates if it is more. It takes one
/// pass over the rows that have pieces, so it can tell beforehand how long validation will take.
std::int64_t stateCountOf(const Draft& draft);
/// On a board that changes, and under another movement than walking, the states are explored one by one. This
/// tells, within a frame, whether there are too many of those to explore within one.
bool needsLongExploring(const Draft& draft);

Report validate(const Draft& draft, const std::stop_token& stop = {});

} // namespace mazewright
