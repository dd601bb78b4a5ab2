#include "core/analysis/routes/solution.h"

#include "core/analysis/plain/plain_map.h"
#include "core/analysis/routes/guide.h"
#include "core/analysis/states/state_search.h"

#include <iterator>

namespace mazewright {

Solution solutionOf(const Maze& maze, const std::stop_token& stop)
{
    Solution solution;
    if (isPlainMap(maze)) {
        solution.routes = countPlainRoutes(maze, maze.start(), MaxCountedRoutes, stop);
        solution.route = plainShortestRoute(maze, stop);
        solution.cost = std::ssize(solution.route);
    } else {
        const Guide guide(maze, stop);
        const State start{maze.start()};
        solution.route = guide.routeFrom(start);
        solution.routes = guide.countRoutes(start, MaxCountedRoutes, stop);
        solution.cost = guide.costFrom(start).value();
    }
    return solution;
}

Route bestRoute(const Maze& maze, const std::stop_token& stop)
{
    return isPlainMap(maze) ? plainShortestRoute(maze, stop) : Guide(maze, stop).routeFrom({maze.start()});
}

std::int64_t leastCostOf(const Maze& maze, const std::stop_token& stop)
{
    if (isPlainMap(maze)) {
        return std::ssize(plainShortestRoute(maze, stop));
    }
    return Guide(maze, stop).costFrom({maze.start()}).value();
}

std::int64_t fewestMovesOf(const Maze& maze, const std::stop_token& stop)
{
    StateSearch search(maze, {maze.start()});
    const auto isWin = [&](const StateSearch::Entry& entry) {
        return endingAt(maze, entry.state) == Ending::Win;
    };
    return std::ssize(search.routeTo(search.find(isWin, stop).value()));
}

std::array<Route, 2> outermostRoutes(const Maze& maze, const std::stop_token& stop)
{
    const Guide guide(maze, stop);
    const std::vector<Action> reversed(std::reverse_iterator(maze.actions().end()),
                                       std::reverse_iterator(maze.actions().begin()));
    return {guide.routeFrom({maze.start()}), guide.routeFrom({maze.start()}, reversed)};
}

} // namespace mazewright
