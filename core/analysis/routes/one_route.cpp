#include "core/analysis/routes/one_route.h"

#include "core/analysis/routes/solution.h"
#include "core/analysis/states/crate_reach.h"
#include "core/analysis/states/state_index.h"
#include "core/base/cancellation.h"
#include "core/map/transition.h"

#include <deque>

namespace mazewright {

namespace {

// Any other route has to leave the best one somewhere, and meet it again further on. So from each state of
// the best route in turn, the side ways are followed. What an earlier state has reached leads to nothing
// beyond that state, and need not be followed twice.
bool findsNoOtherRoute(const Maze& maze, const std::stop_token& stop)
{
    const CrateReach crates(maze);
    const Route route = bestRoute(maze, stop);
    // The states of the route get the first numbers, so a number tells how far along it a state lies.
    StateIndex seen(maze);
    seen.add({maze.start()});
    for (const Action action : route) {
        seen.add(transition(maze, seen[seen.size() - 1], action).after);
    }
    const int routeStates = seen.size();

    for (int along = 0; along < std::ssize(route); ++along) {
        for (std::deque<int> waiting{along}; !waiting.empty(); waiting.pop_front()) {
            throwIfCancelled(stop);
            const State state = seen[waiting.front()];
            for (const Action action : maze.actions()) {
                const Move move = transition(maze, state, action);
                if (move.ending == Ending::Loss || crates.isHopeless(move) ||
                    (waiting.front() == along && action == route[along])) {
                    continue;
                }
                const StateIndex::Added next = seen.add(move.after);
                const bool isFurtherOn = next.number > along && next.number < routeStates;
                if (isFurtherOn || move.ending == Ending::Win) {
                    return false;
                }
                if (next.isNew) {
                    waiting.push_back(next.number);
                }
            }
        }
    }
    return true;
}

} // namespace

std::optional<bool> hasOneRoute(const Maze& maze, const std::stop_token& stop)
{
    return unlessTooManyStates([&] { return findsNoOtherRoute(maze, stop); });
}

} // namespace mazewright
