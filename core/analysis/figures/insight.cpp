#include "core/analysis/figures/insight.h"

#include "core/analysis/figures/bottlenecks.h"
#include "core/analysis/figures/difficulty.h"
#include "core/analysis/floods/fixed_board.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/plain/reach.h"
#include "core/analysis/proof/prover.h"
#include "core/analysis/routes/solution.h"
#include "core/analysis/states/crate_reach.h"
#include "core/analysis/states/state_search.h"
#include "core/base/cancellation.h"
#include "core/map/cell_set.h"
#include "core/map/maze.h"

#include <algorithm>
#include <span>
#include <utility>

namespace mazewright {
namespace {

Branching branchingOf(const Report& report)
{
    Branching branching;
    const CellSet joined =
        isPlainMap(*report.maze) ? report.reached : reachableFrom(report.maze->openCells(), *report.start);
    const PaddedGrid& grid = joined.grid();
    const CellSet::Bytes& reached = joined.bytes();
    const PaddedGrid::Index start = grid.indexOf(*report.start);
    const PaddedGrid::Index exit = grid.indexOf(*report.exit);
    CellSet::Bytes deadEnds(grid.length());
    std::int64_t linkEnds = 0;
    for (PaddedGrid::Index index = 0; index < grid.length(); ++index) {
        if (reached[index] == 0) {
            continue;
        }
        int ways = 0;
        for (const PaddedGrid::Index offset : grid.steps()) {
            ways += reached[index + offset] != 0 ? 1 : 0;
        }
        linkEnds += ways;
        branching.junctions += ways >= 3 ? 1 : 0;
        deadEnds[index] = ways == 1 && index != start && index != exit ? 1 : 0;
    }
    branching.deadEnds = CellSet(grid, std::move(deadEnds));
    branching.deadEndCount = branching.deadEnds.count();
    branching.loops = linkEnds / 2 - joined.count() + 1;
    return branching;
}

/// Dead ends are filled in until none is left. One that holds something to go there for stays.
CellSet deadBranchesOf(const Maze& maze, const CellSet& deadEnds)
{
    using Index = PaddedGrid::Index;
    const PaddedGrid& grid = deadEnds.grid();
    CellSet::Bytes filled(grid.length());
    const auto isLeft = [&](Index index) {
        return maze.openCells().bytes()[index] != 0 && filled[index] == 0;
    };
    const auto isWorthAVisit = [&](Cell cell) {
        return isMarker(maze.symbolAt(cell)) || maze.itemAt(cell) != 0 ||
               maze.tileAt(cell).kind == TileKind::Portal;
    };
    const auto steps = grid.steps();
    for (Index tip = 0; tip < grid.length(); ++tip) {
        for (Index index = tip; deadEnds.bytes()[tip] != 0 && !isWorthAVisit(grid.cellAt(index));) {
            int ways = 0;
            Index next = index;
            for (const Index step : steps) {
                if (isLeft(index + step)) {
                    ++ways;
                    next = index + step;
                }
            }
            if (ways != 1) {
                break;
            }
            filled[index] = 1;
            index = next;
        }
    }
    return {grid, std::move(filled)};
}

/// A fixed board's has come with its verdict. Nothing if another has too many states.
std::optional<Survey> surveyForFigures(const Report& report, const std::stop_token& stop)
{
    if (report.maze->isFixedBoard()) {
        return Survey{.entered = report.reached, .traps = report.traps};
    }
    return unlessTooManyStates([&] {
        Survey survey = surveyOf(*report.maze, stop);
        survey.traps = withoutStates(std::move(survey.traps), *report.maze, stop);
        return survey;
    });
}

std::string spareKeysOf(const Maze& maze, const std::stop_token& stop)
{
    std::string letters = maze.keysIn(~Held{0});
    std::erase_if(letters, [&](Symbol key) {
        return !isWinnable(maze.withFloorFor([key](const Tile& tile) { return tile.symbol == key; }), stop);
    });
    return letters;
}

} // namespace

Distances movesToEachCell(const TileMap& map, const std::stop_token& stop,
                          const std::function<void(State)>& noteArrival)
{
    if (isPlainMap(map)) {
        return {map.openCells(), map.start(), stop};
    }
    const PaddedGrid& grid = map.openCells().grid();
    std::vector<int> moves(grid.length(), Distances::Unreached);
    std::int64_t unknown = map.openCells().count();
    const auto isLastNewCell = [&](const StateSearch::Entry& entry) {
        if (int& known = moves[grid.indexOf(entry.state.cell)]; known == Distances::Unreached) {
            known = entry.moves;
            --unknown;
            if (noteArrival) {
                noteArrival(entry.state);
            }
        }
        return unknown == 0;
    };
    StateSearch search(map, {map.start()}, {}, ProofLimit / 4);
    unlessTooManyStates([&] { return search.find(isLastNewCell, stop); });
    return {grid, std::move(moves)};
}

std::vector<Cell> pickUpsAlong(const Maze& maze, const std::vector<Cell>& route)
{
    std::vector<Cell> cells;
    Held held = 0;
    for (const Cell cell : maze.heldBits() > 0 ? std::span(route) : std::span<const Cell>()) {
        if ((maze.itemAt(cell) & ~held) != 0) {
            held |= maze.itemAt(cell);
            cells.push_back(cell);
        }
    }
    return cells;
}

std::optional<Statistics> statisticsOf(const Report& report, const std::stop_token& stop)
{
    if (!report.maze) {
        return std::nullopt;
    }
    const Maze& maze = *report.maze;
    const Solution solution = solutionOf(maze, stop);
    Statistics statistics{.actions = solution.route,
                          .route = cellsAlong(maze, {maze.start()}, solution.route),
                          .moves = std::ssize(solution.route),
                          .cost = solution.cost,
                          .shortestRoutes = solution.routes,

                          .spareKeys = spareKeysOf(maze, stop)};
    statistics.pickUps = pickUpsAlong(maze, statistics.route);
    throwIfCancelled(stop);
    if (const std::optional<Survey> survey = surveyForFigures(report, stop)) {
        statistics.traps = survey->traps;
        statistics.reachedShare =
            static_cast<double>(survey->entered.count()) / static_cast<double>(maze.openCells().count());
    }
    if (suitsFloods(maze)) {
        statistics.branching = branchingOf(report);
    }
    statistics.difficultyPoints = difficultyPointsOf(report, solution.route, stop);

    statistics.openShare =
        static_cast<double>(maze.openCells().count()) / static_cast<double>(report.size.cellCount());
    return statistics;
}

std::optional<Insight> insightOf(const Report& report, const std::stop_token& stop)
{
    std::optional<Statistics> statistics = statisticsOf(report, stop);
    if (!statistics) {
        return std::nullopt;
    }
    const Maze& maze = *report.maze;
    Insight insight{std::move(*statistics), movesToEachCell(maze, stop)};
    insight.onRoute = CellSet::of(report.size, insight.statistics.route);
    const std::optional<Traps>& traps = insight.statistics.traps;
    if (insight.statistics.branching) {
        insight.deadBranches = deadBranchesOf(maze, insight.statistics.branching->deadEnds);
    } else if (!maze.layout().pads.empty()) {
        insight.trapCells = CrateReach(maze).deadCells();
    } else if (traps) {
        insight.trapCells = traps->cells;
    }
    // No trial of a board that changes meets many more states than its survey has.
    const std::int64_t work = maze.isFixedBoard() || !traps
                                  ? proofWork(maze)
                                  : std::max(traps->among * maze.actions().size(), report.size.cellCount());
    if (const auto bottlenecks =
            bottlenecksOf(maze, insight.statistics.route, insight.fromStart, work, stop)) {
        insight.mustPass = bottlenecks->mustPass;
        insight.chokePoints = bottlenecks->chokePoints;
    }

    return insight;
}

int Statistics::difficulty() const
{
    return difficultyFor(difficultyPoints);
}

} // namespace mazewright
