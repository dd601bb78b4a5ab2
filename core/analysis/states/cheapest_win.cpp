#include "core/analysis/states/cheapest_win.h"

#include "core/analysis/states/cost_queue.h"
#include "core/analysis/states/state_index.h"
#include "core/map/transition.h"

#include <algorithm>
#include <deque>
#include <optional>

namespace mazewright {
namespace {

/// The cheapest way to a state that is known so far.
struct Arrival {
    Cost cost;
    int before = 0;
    std::uint32_t routes = 1;

    /// Takes the other way if it is cheaper, and counts its routes if it is as cheap. True if it took it.
    bool improveBy(const Arrival& other)
    {
        if (other.cost == cost) {
            routes = std::min(routes + other.routes, MaxCountedRoutes);
        }
        if (other.cost >= cost) {
            return false;
        }
        *this = other;
        return true;
    }
};

/// The first of the cheapest actions that lead from the one state to the other.
Action actionBetween(const TileMap& map, State from, State to, Cost cost)
{
    return *std::ranges::find_if(map.actions(), [&](Action action) {
        const Move move = transition(map, from, action);
        return move.after == to && move.cost == cost;
    });
}

} // namespace

Solution cheapestWin(const TileMap& map, const std::stop_token& stop)
{
    struct Waiting {
        int state = 0;
        Cost cost;
    };
    StateIndex states(map);
    states.add({map.start()});
    std::deque<Arrival> arrivals{Arrival()};
    CostQueue<Waiting> queue;
    queue.push(0, {});
    // Its `before` is the state that has won.
    std::optional<Arrival> win;

    queue.drain(stop, [&](std::int64_t whole, Waiting waiting) {
        const Arrival here = arrivals[waiting.state];
        const State state = states[waiting.state];
        if (waiting.cost != here.cost) {
            return; // A cheaper way there has been found since.
        }
        if (endingAt(map, state) == Ending::Win) {
            const Arrival won{here.cost, waiting.state, here.routes};
            if (win) {
                win->improveBy(won);
            } else {
                win = won;
            }
            queue.endAfter(whole);
            return;
        }
        for (const Action action : map.actions()) {
            const Move move = transition(map, state, action);
            if (!move.moved() || move.ending == Ending::Fall) {
                continue;
            }
            const Arrival offered{here.cost + move.cost, waiting.state, here.routes};
            const StateIndex::Added next = states.add(move.after);
            if (next.isNew) {
                arrivals.push_back(offered);
            }
            if (next.isNew || arrivals[next.number].improveBy(offered)) {
                queue.push(offered.cost.roundedDown(), {next.number, offered.cost});
            }
        }
    });

    Solution solution{.cost = win.value().cost, .routes = win->routes};
    for (int state = win->before; state != 0; state = arrivals[state].before) {
        const int before = arrivals[state].before;
        solution.route.push_back(
            actionBetween(map, states[before], states[state], arrivals[state].cost - arrivals[before].cost));
    }
    std::ranges::reverse(solution.route);
    return solution;
}

} // namespace mazewright
