#include "core/analysis/insight.h"

#include "core/analysis/solution.h"

#include <utility>

namespace mazewright {
namespace {

void countBranches(const Report& report, Statistics& statistics)
{
    const PaddedGrid& grid = report.reached.grid();
    const CellSet::Bytes& reached = report.reached.bytes();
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
        statistics.junctions += ways >= 3 ? 1 : 0;
        deadEnds[index] = ways == 1 && index != start && index != exit ? 1 : 0;
    }
    statistics.deadEnds = CellSet(grid, std::move(deadEnds));
    statistics.deadEndCount = statistics.deadEnds.count();
    statistics.loops = linkEnds / 2 - report.reached.count() + 1;
}

// Only a cell of this route can be on every route, and it is unless a detour leaves the route before it and
// rejoins after it. One pass along the route floods each detour once, and notes how far ahead any has led.
CellSet chokePointsOf(const Maze& maze, const Insight& insight, const std::stop_token& stop)
{
    const PaddedGrid& grid = maze.openCells().grid();
    const std::vector<Cell>& route = insight.statistics.route;
    const CellSet::Bytes& onRoute = insight.onRoute.bytes();
    CellSet::Bytes unflooded = maze.openCells().bytes();
    CellSet::Bytes chokePoints(grid.length());
    std::vector<PaddedGrid::Index> pending;
    int furthest = 0;
    for (int along = 0; along + 1 < std::ssize(route); ++along) {
        pending.push_back(grid.indexOf(route[along]));
        chokePoints[pending.back()] = along > 0 && furthest <= along ? 1 : 0;
        while (!pending.empty() && !stop.stop_requested()) {
            const PaddedGrid::Index index = pending.back();
            pending.pop_back();
            for (const PaddedGrid::Index offset : grid.steps()) {
                const PaddedGrid::Index next = index + offset;
                if (onRoute[next] != 0) {
                    furthest = std::max(furthest, insight.fromStart.at(grid.cellAt(next)).value_or(0));
                } else if (std::exchange(unflooded[next], 0) != 0) {
                    pending.push_back(next);
                }
            }
        }
    }
    return {grid, std::move(chokePoints)};
}

} // namespace

std::optional<Statistics> statisticsOf(const Report& report, const std::stop_token& stop)
{
    if (!report.maze) {
        return std::nullopt;
    }
    Statistics statistics{.route = {report.maze->start()},
                          .shortestRoutes = countShortestRoutes(*report.maze, stop)};
    for (const Direction direction : shortestRoute(*report.maze, stop)) {
        statistics.route.push_back(neighbour(statistics.route.back(), direction));
    }
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    countBranches(report, statistics);
    statistics.openShare =
        static_cast<double>(report.open.count()) / static_cast<double>(report.size.cellCount());
    return statistics;
}

std::optional<Insight> insightOf(const Report& report, const std::stop_token& stop)
{
    std::optional<Statistics> statistics = statisticsOf(report, stop);
    if (!statistics) {
        return std::nullopt;
    }
    Insight insight{std::move(*statistics), Distances(report.open, *report.start, stop)};
    insight.onRoute = CellSet::of(report.size, insight.statistics.route);
    insight.chokePoints = chokePointsOf(*report.maze, insight, stop);
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(insight));
}

} // namespace mazewright
