#include "core/agents/policy.h"

namespace mazewright {

std::pair<double, double> Policy::range() const
{
    std::optional<std::pair<double, double>> ends;
    for (int index = 0; index < m_size.cellCount(); ++index) {
        if (const std::optional<ActionValues>& values = (*m_values)[index]) {
            const double best = std::ranges::max(*values);
            ends = ends ? std::pair(std::min(ends->first, best), std::max(ends->second, best))
                        : std::pair(best, best);
        }
    }
    return ends.value_or(std::pair(0.0, 0.0));
}

Route Policy::routeThrough(const Maze& maze) const
{
    Route route;
    for (GameState game = newGame(maze, maze.start());
         game.status == Status::NotOver && !hasVisited(maze, game, game.position);) {
        route.push_back(bestOf(*valuesAt(game.position)));
        step(maze, classicRules(), game, route.back());
    }
    return route;
}

} // namespace mazewright
