#include "core/analysis/states/cheapest_win.h"

#include "core/analysis/states/cost_queue.h"
#include "core/analysis/states/crate_reach.h"
#include "core/analysis/states/joined_cells.h"
#include "core/analysis/states/state_index.h"
#include "core/map/transition.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <span>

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
Action actionBetween(const TileMap& map, const State& from, const State& to, Cost cost)
{
    return *std::ranges::find_if(map.actions(), [&](Action action) {
        const Move move = transition(map, from, action);
        return move.after == to && move.cost == cost;
    });
}

class WinSearch {
public:
    WinSearch(const TileMap& map, const CrateReach& crates, SearchBounds bounds)
        : m_map(map), m_crates(crates), m_states(map, bounds.states), m_mostCost(bounds.cost)
    {
    }

    Proof run(const State& origin, const std::stop_token& stop)
    {
        m_states.add(origin);
        m_arrivals.emplace_back();
        m_queue.push(0, {});
        m_queue.drain(stop, [&](std::int64_t whole, Waiting waiting) {
            throwIfCancelled(stop);
            visit(whole, waiting);
        });
        if (!m_win) {
            return {.states = m_states.size()};
        }
        const auto isNearer = [&](const Arrival& arrival) { return arrival.cost < m_win->cost; };
        return {Proof::Outcome::Won, solution(), m_states.size(),
                static_cast<int>(std::ranges::count_if(m_arrivals, isNearer))};
    }

private:
    struct Waiting {
        int state = 0;
        bool wins = false;
        Cost cost;
    };
    /// A state that a move leads to, until it is looked up.
    struct Offer {
        State state;
        Arrival arrival;
        bool wins = false;
    };

    void visit(std::int64_t whole, Waiting waiting)
    {
        const Arrival here = m_arrivals[waiting.state];
        if (waiting.cost != here.cost) {
            return; // A cheaper way there has been found since.
        }
        const Arrival onward{here.cost, waiting.state, here.routes};
        if (!waiting.wins) {
            expand(onward);
        } else if (m_win) {
            m_win->improveBy(onward);
        } else {
            m_win = onward;
            m_queue.endAfter(whole);
        }
    }

    // The table of a large search lies outside the processor's cache. So all of a state's moves are made
    // first, while their parts of the table are being fetched.
    void expand(const Arrival& from)
    {
        const State state = m_states[from.before];
        std::size_t count = 0;
        for (const Action action : m_map.actions()) {
            const Move move = transition(m_map, state, action);
            if (!move.moved() || move.ending == Ending::Loss || m_crates.isHopeless(move)) {
                continue;
            }
            m_states.prefetch(move.after);
            m_offers[count] = {
                move.after, {from.cost + move.cost, from.before, from.routes}, move.ending == Ending::Win};
            ++count;
        }
        for (const Offer& offer : std::span(m_offers).first(count)) {
            take(offer);
        }
    }

    void take(const Offer& offer)
    {
        const Cost cost = offer.arrival.cost;
        if (m_mostCost && (offer.wins ? cost > *m_mostCost : cost >= *m_mostCost)) {
            return;
        }
        if (offer.wins) {
            m_mostCost = cost;
        }
        const StateIndex::Added next = m_states.add(offer.state);
        if (next.isNew) {
            m_arrivals.push_back(offer.arrival);
        }
        if (next.isNew || m_arrivals[next.number].improveBy(offer.arrival)) {
            m_queue.push(cost.roundedDown(), {next.number, offer.wins, cost});
        }
    }

    Solution solution() const
    {
        Solution found{.cost = m_win->cost, .routes = m_win->routes};
        for (int state = m_win->before; state != 0; state = m_arrivals[state].before) {
            const int before = m_arrivals[state].before;
            found.route.push_back(actionBetween(m_map, m_states[before], m_states[state],
                                                m_arrivals[state].cost - m_arrivals[before].cost));
        }
        std::ranges::reverse(found.route);
        return found;
    }

    const TileMap& m_map;
    const CrateReach& m_crates;
    StateIndex m_states;
    /// By the number of the state.
    std::deque<Arrival> m_arrivals;
    CostQueue<Waiting> m_queue;
    std::array<Offer, ActionList::MaxSize> m_offers;
    /// The bound that was given, or the cost of the cheapest win that is in the queue.
    std::optional<Cost> m_mostCost;
    /// Its `before` is the state that has won.
    std::optional<Arrival> m_win;
};

/// Whether walls keep the player from the exit, or from a gem that is still missing.
bool isWalledOff(const TileMap& map, const State& origin)
{
    const CellSet joined = cellsJoinedTo(origin.cell, map, map.movement().steps());
    const auto isOutOfReach = [&](Cell gem) { return !joined.contains(gem) && !map.isSpent(gem, origin); };
    return !joined.contains(map.exit()) ||
           std::ranges::any_of(map.cellsWhere([](const Tile& tile) { return tile.kind == TileKind::Gem; }),
                               isOutOfReach);
}

} // namespace

Proof searchForWin(const TileMap& map, const State& origin, SearchBounds bounds, const std::stop_token& stop)
{
    if (!map.layout().fits()) {
        return {Proof::Outcome::TooComplex};
    }
    // Without these two looks, a large level would run into the limit rather than be found lost.
    const CrateReach crates(map);
    if (!map.isFixedBoard() && (crates.isHopeless(origin) || isWalledOff(map, origin))) {
        return {};
    }
    return unlessTooManyStates([&] { return WinSearch(map, crates, bounds).run(origin, stop); })
        .value_or(Proof{.outcome = Proof::Outcome::TooComplex, .states = bounds.states});
}

} // namespace mazewright
