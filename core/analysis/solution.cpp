#include "core/analysis/solution.h"

#include "core/analysis/costs_to_win.h"

#include <span>

namespace mazewright {

namespace {

// The fast paths for a map without pieces. Property tests hold them to the state graph.

std::vector<Direction> shortestRoute(const Maze& maze, const std::stop_token& stop)
{
    // The order of `Search`, and so its route. But one byte says both open and unseen, the search ends at the
    // exit, and nothing branches on a neighbour, which in a maze cannot be predicted.
    constexpr std::uint8_t Unseen = 1;
    constexpr std::uint8_t FirstDirection = 2;
    const PaddedGrid& grid = maze.openCells().grid();
    const std::array steps = grid.steps();
    CellSet::Bytes marks = maze.openCells().bytes();
    std::uint8_t* const arrivals = marks.data();
    const PaddedGrid::Index start = grid.indexOf(maze.start());
    const PaddedGrid::Index exit = grid.indexOf(maze.exit());
    std::vector<PaddedGrid::Index> frontier{start};
    std::vector<PaddedGrid::Index> nextFrontier;
    arrivals[start] = 0;
    std::size_t moves = 0;
    for (std::size_t width = 1; arrivals[exit] == Unseen; ++moves, frontier.swap(nextFrontier)) {
        if (stop.stop_requested()) {
            return {};
        }
        nextFrontier.resize(std::max(nextFrontier.size(), steps.size() * width + 1));
        PaddedGrid::Index* end = nextFrontier.data();
        for (const PaddedGrid::Index index : std::span(frontier).first(width)) {
            for (std::uint8_t direction = 0; direction < steps.size(); ++direction) {
                const PaddedGrid::Index next = *end = index + steps[direction];
                const int isNew = arrivals[next] == Unseen ? 1 : 0;
                arrivals[next] += static_cast<std::uint8_t>(isNew * (FirstDirection - Unseen + direction));
                end += isNew;
            }
        }
        width = end - nextFrontier.data();
    }
    std::vector<Direction> route(moves);
    for (PaddedGrid::Index index = exit; index != start; index -= steps[arrivals[index] - FirstDirection]) {
        route[--moves] = static_cast<Direction>(arrivals[index] - FirstDirection);
    }
    return route;
}

std::uint32_t countShortestRoutes(const Maze& maze, const std::stop_token& stop)
{
    // Only two frontiers are kept. A cell's routes are cleared to Done once they are passed on, and no two
    // cells of one frontier touch, so a neighbour that is not Done belongs to the next frontier.
    constexpr std::uint32_t Done = ~0U;
    const PaddedGrid& grid = maze.openCells().grid();
    const CellSet::Bytes& open = maze.openCells().bytes();
    const PaddedGrid::Index exit = grid.indexOf(maze.exit());
    std::vector<std::uint32_t> routes(grid.length());
    std::vector<PaddedGrid::Index> frontier{grid.indexOf(maze.start())};
    std::vector<PaddedGrid::Index> nextFrontier;
    routes[frontier.front()] = 1;

    while (routes[exit] == 0 && !stop.stop_requested()) {
        for (const PaddedGrid::Index index : frontier) {
            for (const PaddedGrid::Index offset : grid.steps()) {
                const PaddedGrid::Index next = index + offset;
                if (open[next] == 0 || routes[next] == Done) {
                    continue;
                }
                if (routes[next] == 0) {
                    nextFrontier.push_back(next);
                }
                routes[next] = std::min(routes[next] + routes[index], MaxCountedRoutes);
            }
            routes[index] = Done;
        }
        frontier.swap(nextFrontier);
        nextFrontier.clear();
    }
    return routes[exit];
}

} // namespace

Solution solutionOf(const Maze& maze, const std::stop_token& stop)
{
    if (!maze.hasPieces()) {
        const std::uint32_t routes = countShortestRoutes(maze, stop);
        Solution solution{shortestRoute(maze, stop), 0, routes};
        solution.cost = std::ssize(solution.route);
        return solution;
    }
    const CostsToWin costs(maze, stop);
    const State start{maze.start()};
    return {costs.routeFrom(start), costs.from(start).value_or(0),
            costs.countRoutes(start, MaxCountedRoutes, stop)};
}

std::vector<Direction> bestRoute(const Maze& maze, const std::stop_token& stop)
{
    return maze.hasPieces() ? CostsToWin(maze, stop).routeFrom({maze.start()}) : shortestRoute(maze, stop);
}

std::int64_t leastCostOf(const Maze& maze, const std::stop_token& stop)
{
    return maze.hasPieces() ? CostsToWin(maze, stop).from({maze.start()}).value_or(0)
                            : std::ssize(shortestRoute(maze, stop));
}

std::int64_t fewestMovesOf(const Maze& maze, const std::stop_token& stop)
{
    if (!maze.hasCosts()) {
        return leastCostOf(maze, stop);
    }
    // Mud differs from floor only in its cost.
    const TileMap dry = maze.withFloorFor([](const Tile& tile) { return tile.kind == TileKind::Mud; });
    return CostsToWin(dry, stop).from({maze.start()}).value_or(0);
}

std::array<std::vector<Direction>, 2> outermostRoutes(const Maze& maze, const std::stop_token& stop)
{
    const CostsToWin costs(maze, stop);
    std::array reversed = AllDirections;
    std::ranges::reverse(reversed);
    return {costs.routeFrom({maze.start()}), costs.routeFrom({maze.start()}, reversed)};
}

} // namespace mazewright
