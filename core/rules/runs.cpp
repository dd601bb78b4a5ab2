#include "core/rules/runs.h"

namespace mazewright {

Route corridorRun(const Maze& maze, Cell from, Action first)
{
    Route run{first};
    // A ring without a junction ends where it began.
    for (Cell cell = neighbour(from, first); maze.canStandOn(cell) && cell != maze.exit() && cell != from;) {
        Route onward = validActions(maze, cell);
        std::erase(onward, opposite(run.back()));
        if (onward.size() != 1) {
            break;
        }
        run.push_back(onward.front());
        cell = neighbour(cell, onward.front());
    }
    return run;
}

Route straightWalk(const Maze& maze, Cell from, Cell to)
{
    for (const Action action : AllDirections) {
        Route walk;
        for (Cell cell = neighbour(from, action); maze.canStandOn(cell); cell = neighbour(cell, action)) {
            walk.push_back(action);
            if (cell == to) {
                return walk;
            }
        }
    }
    return {};
}

} // namespace mazewright
