#pragma once

#include "core/analysis/problem.h"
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
    /// The open cells, and those among them that the start can reach. Empty until the search has run.
    CellSet open;
    CellSet reached;
    /// On a valid map, the open cells that the start cannot reach.
    CellSet stranded;
    /// Set if there is no error.
    std::optional<Maze> maze;

    bool isValid() const { return maze.has_value(); }
    Verdict verdictOf(Check check) const { return verdicts[static_cast<std::size_t>(check)]; }
};

/// If it is stopped, the reachability check is left as not run and there is no maze.
Report validate(const Draft& draft, const std::stop_token& stop = {});

} // namespace mazewright
