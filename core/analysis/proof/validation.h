#pragma once

#include "core/analysis/proof/limits.h"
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
    /// The cells that games enter, even if they go on through the exit. Empty until the search has run. Where
    /// a board that changes is not searched whole, it has all that walls do not keep games from.
    CellSet reached;
    /// On a valid map, the other open cells, pits aside.
    CellSet stranded;
    /// Of a fixed board. Those of any other follow the verdict, among its figures.
    Traps traps;
    /// On a board that changes, how many states the proof met that cost less to reach than the win.
    int nearerStates = 0;
    /// Set if there is no error.
    std::optional<Maze> maze;

    bool isValid() const { return maze.has_value(); }
    Verdict verdictOf(Check check) const { return verdicts[static_cast<std::size_t>(check)]; }
};

/// So many states can be explored one by one, and leave time to paint.
constexpr int StatesInAFrame = 40'000;

Report validate(const Draft& draft, const std::stop_token& stop = {});
/// The same report, unless it takes more exploring of states, one by one, than fits in a frame.
std::optional<Report> validateWithinAFrame(const Draft& draft);
/// For trying many drafts. It looks for no cause and no shortcut, and a proof meets at most `states`.
Report validateBriefly(const Draft& draft, int states, const std::stop_token& stop);

} // namespace mazewright
