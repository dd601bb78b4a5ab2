#include "core/analysis/figures/difficulty.h"

#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/estimate.h"
#include "core/analysis/routes/guide.h"
#include "core/analysis/states/crate_reach.h"
#include "core/base/cancellation.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"
#include "core/map/maze.h"
#include "core/map/transition.h"
#include "core/rules/game.h"
#include "core/rules/names.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace mazewright {

namespace {

/// For each cell beside the route, how many steps the cells that are nearest to it lead away from the route.
using BranchDepths = std::unordered_map<PaddedGrid::Index, int>;

BranchDepths branchDepthsAlong(const Maze& maze, const std::vector<Cell>& route, const std::stop_token& stop)
{
    using Index = PaddedGrid::Index;
    const PaddedGrid& grid = maze.openCells().grid();
    CellSet::Bytes unseen = maze.openCells().bytes();
    for (const Cell cell : route) {
        unseen[grid.indexOf(cell)] = 0;
    }
    BranchDepths depths;
    // A cell, and the depth of its branch.
    std::vector<std::pair<Index, int*>> frontier;
    for (const Cell cell : route) {
        for (const Index step : grid.steps()) {
            const Index next = grid.indexOf(cell) + step;
            if (unseen[next] != 0) {
                unseen[next] = 0;
                frontier.emplace_back(next, &depths[next]);
            }
        }
    }
    for (int depth = 1; !frontier.empty(); ++depth) {
        throwIfCancelled(stop);
        std::vector<std::pair<Index, int*>> nextFrontier;
        for (const auto& [cell, deepest] : frontier) {
            *deepest = depth;
            for (const Index step : grid.steps()) {
                if (unseen[cell + step] != 0) {
                    unseen[cell + step] = 0;
                    nextFrontier.emplace_back(cell + step, deepest);
                }
            }
        }
        frontier.swap(nextFrontier);
    }
    return depths;
}

/// A step within a room is no choice: nothing is hidden there.
bool staysInTheOpen(const Maze& maze, const Move& move)
{
    const auto isOpenBeside = [&](Direction side) {
        return maze.isOpen(neighbour(move.from, side)) && maze.isOpen(neighbour(move.target, side));
    };
    const Direction side = clockwise(directionOf(move.action));
    return move.length == 1 && !move.jumped() && (isOpenBeside(side) || isOpenBeside(opposite(side)));
}

/// What a walker's wrong move adds to the points.
int worthOfBranch(const Maze& maze, const Move& wrong, const BranchDepths& depths)
{
    const auto depth = depths.find(maze.openCells().grid().indexOf(wrong.target));
    const auto length =
        static_cast<unsigned>(std::max(wrong.length, depth == depths.end() ? 0 : depth->second));
    return staysInTheOpen(maze, wrong) ? 0 : static_cast<int>(std::bit_width(length));
}

/// The moves of the route at which another would go on with the game, but leave no way to win.
int countRiskyMoves(const Maze& maze, const Route& best, const std::stop_token& stop)
{
    // In a space that is far larger than the proof's, only the traps that crates show at a glance are
    // counted.
    const int limit = std::clamp(16 * maze.stateCount(), 1 << 15, Guide::MaxExploredStates);
    const std::optional<Guide> guide = Guide::ofAllStatesUpTo(limit, maze, stop);
    const CrateReach crates(maze);
    int risky = 0;
    State state{maze.start()};
    for (const Action action : best) {
        const auto leadsIntoTrap = [&](Action other) {
            const Move move = transition(maze, state, other);
            return move.moved() && move.ending == Ending::None &&
                   (guide ? guide->isLost(move.after) : crates.isHopeless(move));
        };
        risky += std::ranges::any_of(maze.actions(), leadsIntoTrap) ? 1 : 0;
        state = transition(maze, state, action).after;
    }
    return risky;
}

/// A long level has many states nearer than the win, but few for each of its moves. An open one has many for
/// each move, but no move that matters. A hard one has both.
std::int64_t pointsOfChangingBoard(const Report& report, const Route& best, const std::stop_token& stop)
{
    const double breadth =
        std::log2(static_cast<double>(report.nearerStates) / static_cast<double>(best.size()));
    return std::llround(breadth * (1 + countRiskyMoves(*report.maze, best, stop)));
}

std::int64_t pointsOfFalseWays(const Report& report, const Route& best, const std::stop_token& stop)
{
    constexpr int PointsForTraps = 15;
    constexpr int PointsForTemptation = 2;
    const Maze& maze = *report.maze;
    const auto distanceOf = [&](Cell cell) { return manhattanDistance(cell, maze.exit()); };
    const bool isWalking = maze.movement().isWalking();
    const BranchDepths depths =
        isWalking ? branchDepthsAlong(maze, cellsAlong(maze, {maze.start()}, best), stop) : BranchDepths();

    std::int64_t points = report.traps.count > 0 ? PointsForTraps : 0;
    Move taken{.from = maze.start(), .after = {maze.start()}};
    for (const Action action : best) {
        const Move before = taken;
        taken = transition(maze, before.after, action);
        int worth = 0;
        bool isChoice = false;
        for (const Action other : maze.actions()) {
            const Move wrong = transition(maze, before.after, other);
            if (other != action && other != Action::Wait && wrong.moved() &&
                wrong.after.cell != before.from) {
                // Other movements have no corridors to go by, so a move misleads if it looks better than the
                // right one.
                const bool isTempting = distanceOf(wrong.after.cell) < distanceOf(taken.after.cell);
                worth += isWalking    ? worthOfBranch(maze, wrong, depths)
                         : isTempting ? PointsForTemptation
                                      : 0;
                isChoice = true;
            }
        }
        points += isChoice && distanceOf(taken.after.cell) > distanceOf(taken.from) ? 2 * worth + 1 : worth;
    }
    return points;
}

} // namespace

std::int64_t difficultyPointsOf(const Report& report, const Route& best, const std::stop_token& stop)
{
    const std::int64_t points = pointsOfFalseWays(report, best, stop);
    // A switch or a crate does not make the ice and the forks of a level any easier.
    return report.maze->isFixedBoard() ? points : std::max(points, pointsOfChangingBoard(report, best, stop));
}

int difficultyFor(std::int64_t points)
{
    constexpr std::array<std::int64_t, MaxDifficulty> Thresholds{0, 12, 35, 90, 220};
    return static_cast<int>(std::ranges::upper_bound(Thresholds, points) - Thresholds.begin());
}

} // namespace mazewright
