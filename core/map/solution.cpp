#include "core/map/solution.h"

#include "core/map/distances.h"
#include "core/map/search.h"

namespace mazewright {

std::vector<Direction> shortestRoute(const Maze& maze, const std::stop_token& stop)
{
    Search search(maze.openCells(), maze.start());
    return search.finish(stop) ? search.routeTo(maze.exit()) : std::vector<Direction>();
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

std::vector<Cell> cellsAlong(Cell origin, const std::vector<Direction>& route)
{
    std::vector<Cell> cells{origin};
    cells.reserve(route.size() + 1);
    for (const Direction direction : route) {
        cells.push_back(neighbour(cells.back(), direction));
    }
    return cells;
}

std::array<std::vector<Direction>, 2> outermostRoutes(const Maze& maze)
{
    const Distances toExit(maze.openCells(), maze.exit());
    std::array<std::vector<Direction>, 2> routes;
    std::array order = AllDirections;
    for (std::vector<Direction>& route : routes) {
        for (Cell cell = maze.start(); cell != maze.exit(); cell = neighbour(cell, route.back())) {
            route.push_back(*std::ranges::find(
                order, *toExit.at(cell) - 1, [&](Direction way) { return toExit.at(neighbour(cell, way)); }));
        }
        std::ranges::reverse(order);
    }
    return routes;
}

} // namespace mazewright
