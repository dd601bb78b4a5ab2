#include "core/analysis/routes/solution.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/analysis/plain/neighbour_route.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/routes/guide.h"
#include "core/analysis/states/cheapest_win.h"
#include "core/analysis/states/crate_reach.h"
#include "core/analysis/states/state_search.h"

#include <iterator>

namespace mazewright {

Solution solutionOf(const Maze& maze, const std::stop_token& stop)
{
    if (maze.provenSolution()) {
        return *maze.provenSolution();
    }
    const State start{maze.start()};
    if (isPlainMap(maze)) {
        const std::uint32_t routes = countPlainRoutes(maze, maze.start(), MaxCountedRoutes, stop);
        Route route = plainShortestRoute(maze, stop);
        const Cost cost = route.size();
        return {std::move(route), cost, routes};
    }
    if (suitsFloods(maze)) {
        const Guide guide(maze, stop);
        return {guide.routeFrom(start), guide.costFrom(start).value(),
                guide.countRoutes(start, MaxCountedRoutes, stop)};
    }
    Solution solution = searchForWin(maze, start, {}, stop).solution;
    if (movesAmongNeighbours(maze)) {
        // Of several that are as good, every command and every page is to show the same.
        solution.route = neighbourRoute(maze, stop);
    }
    return solution;
}

Route bestRoute(const Maze& maze, const std::stop_token& stop)
{
    if (isPlainMap(maze)) {
        return plainShortestRoute(maze, stop);
    }
    if (suitsFloods(maze)) {
        return Guide(maze, stop).routeFrom({maze.start()});
    }
    return movesAmongNeighbours(maze) ? neighbourRoute(maze, stop) : solutionOf(maze, stop).route;
}

Cost leastCostOf(const Maze& maze, const std::stop_token& stop)
{
    if (isPlainMap(maze)) {
        return plainShortestRoute(maze, stop).size();
    }
    if (maze.provenSolution()) {
        return maze.provenSolution()->cost;
    }
    return suitsFloods(maze) ? leastCostByFlood(maze, stop).value()
                             : searchForWin(maze, {maze.start()}, {}, stop).solution.cost;
}

std::int64_t movesOfBestRoute(const Maze& maze, const std::stop_token& stop)
{
    // Where every move costs 1, a flood finds their number sooner than the route itself.
    return suitsFloods(maze) && !maze.hasCosts() ? leastCostOf(maze, stop).roundedDown()
                                                 : std::ssize(bestRoute(maze, stop));
}

std::optional<std::int64_t> fewestMovesOf(const Maze& maze, const std::stop_token& stop)
{
    const CrateReach crates(maze);
    StateSearch search(maze, {maze.start()}, [&](const Move& move) { return !crates.isHopeless(move); });
    const auto isWin = [&](const StateSearch::Entry& entry) {
        return endingAt(maze, entry.state) == Ending::Win;
    };
    return unlessTooManyStates([&] { return std::ssize(search.routeTo(search.find(isWin, stop).value())); });
}

std::array<Route, 2> outermostRoutes(const Maze& maze, const std::stop_token& stop)
{
    const Guide guide(maze, stop);
    const std::vector<Action> reversed(std::reverse_iterator(maze.actions().end()),
                                       std::reverse_iterator(maze.actions().begin()));
    return {guide.routeFrom({maze.start()}), guide.routeFrom({maze.start()}, reversed)};
}

} // namespace mazewright
