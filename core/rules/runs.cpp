#include "core/rules/runs.h"

namespace mazewright {

namespace {

/// One cell at the usual cost, and there is a way straight back.
bool isRoutine(const Maze& maze, const Move& move)
{
    return move.length == 1 && move.cost == 1 && !move.jumped() && move.ending != Ending::Fall &&
           transition(maze, move.after(), opposite(move.action)).position == move.from;
}

} // namespace

Route corridorRun(const Maze& maze, State from, Action first)
{
    Route run{first};
    Move move = transition(maze, from, first);
    // A ring without a junction ends where it began.
    while (isRoutine(maze, move) && move.gained == 0 && move.position != maze.exit() &&
           move.position != from.cell && run.size() < MaxRunMoves) {
        Route onward = validActions(maze, move.after());
        std::erase(onward, opposite(move.action));
        if (onward.size() != 1) {
            break;
        }
        move = transition(maze, move.after(), onward.front());
        if (isRoutine(maze, move)) {
            run.push_back(move.action);
        }
    }
    return run;
}

Route straightWalk(const Maze& maze, State from, Cell to)
{
    for (const Action action : AllDirections) {
        Route walk;
        for (Move move = transition(maze, from, action); move.moved();
             move = transition(maze, move.after(), action)) {
            walk.push_back(action);
            if (Area::spanning(move.target, move.met).contains(to)) {
                return walk;
            }
            if (move.jumped() || move.ending == Ending::Fall) {
                break;
            }
        }
    }
    return {};
}

} // namespace mazewright
