#include "core/analysis/one_route.h"

#include "core/analysis/solution.h"
#include "core/map/transition.h"

#include <deque>

namespace mazewright {

// Any other route has to leave the best one somewhere, and meet it again further on. So from each state of
// the best route in turn, the side ways are followed. What an earlier state has reached leads to nothing
// beyond that state, and need not be followed twice.
bool hasOneRoute(const Maze& maze, const std::stop_token& stop)
{
    enum class Seen : std::uint8_t { No, Yes, Ahead };
    const std::vector<Direction> route = bestRoute(maze, stop);
    std::vector<Seen> seen(maze.stateCount(), Seen::No);
    State state{maze.start()};
    for (const Direction action : route) {
        state = transition(maze, state, action).after();
        seen[maze.numberOf(state)] = Seen::Ahead;
    }
    state = {maze.start()};
    for (const Direction onward : route) {
        seen[maze.numberOf(state)] = Seen::Yes;
        for (std::deque<State> waiting{state}; !waiting.empty() && !stop.stop_requested();
             waiting.pop_front()) {
            for (const Direction action : AllDirections) {
                const Move move = transition(maze, waiting.front(), action);
                Seen& next = seen[maze.numberOf(move.after())];
                if (move.fell() || (waiting.front() == state && action == onward)) {
                    continue;
                }
                if (next == Seen::Ahead || move.ending == Ending::Win) {
                    return false;
                }
                if (std::exchange(next, Seen::Yes) == Seen::No) {
                    waiting.push_back(move.after());
                }
            }
        }
        state = transition(maze, state, onward).after();
    }
    return true;
}

} // namespace mazewright
