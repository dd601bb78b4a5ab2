#include "core/analysis/floods/flood_costs.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/analysis/floods/floods.h"
#include "core/analysis/states/cost_queue.h"

#include <algorithm>
#include <bit>

namespace mazewright {

namespace {

struct WaitingState {
    StateGraph::Index cell;
    Held held;
};

/// States on one cell that have the same cost.
struct WaitingLanes {
    StateGraph::Index cell;
    int layer;
    StateSet::Lanes lanes;
};

/// Returns a function that gives the cost of a move that ends on a cell.
auto costOfEndingIn(const StateGraph& graph)
{
    return [&graph, hasCosts = graph.map().hasCosts()](StateGraph::Index cell) {
        return hasCosts ? graph.map().tileAt(graph.cellAt(cell)).cost : 1;
    };
}

/// Calls `visit(cell, held, lanes, cost)` for all states from which a game can be won, the cheapest first,
/// until it returns false. The state in lane number `n` holds `held + n`.
///
/// Most keys make no difference to the way on from a cell, so many states have the same cost and go backwards
/// together. A move's cost depends only on the cell where it ends. States therefore wait in the queue by the
/// cost of the states before them, and the first cost that a state gets is its least.
template <typename Visitor>
void floodByCost(const StateGraph& graph, const std::stop_token& stop, Visitor visit)
{
    using Lanes = StateSet::Lanes;
    const TileMap& map = graph.map();
    const auto costOfEnding = costOfEndingIn(graph);
    StateSet known(map);
    CostQueue<WaitingLanes> queue;
    const auto offer = [&](int layer, StateGraph::Index cell, Lanes lanes, int cost) {
        const Lanes fresh = lanes & ~known.at(layer, cell);
        if (fresh == 0) {
            return;
        }
        known.add(layer, cell, fresh);
        queue.push(cost + costOfEnding(cell), {cell, layer, fresh});
        if (!visit(cell, known.heldIn(layer), fresh, cost)) {
            queue.endAfter(cost);
        }
    };
    for (int layer = 0; layer < known.layers(); ++layer) {
        offer(layer, graph.indexOf(map.exit()), winningLanes(map, known, layer), 0);
    }
    queue.drain(stop, [&](std::int64_t waitedFor, WaitingLanes after) {
        const auto cost = static_cast<int>(waitedFor);
        graph.forEachArcInto(after.cell, [&](const StateGraph::Arc& arc) {
            if (arc.gains == 0) {
                offer(after.layer, arc.from, openLanes(known, arc, after.lanes), cost);
                return;
            }
            // What the move gains is held after it, and may or may not have been held before.
            const int gainedLayer = known.layerOf(arc.gains);
            if ((after.layer & gainedLayer) == gainedLayer) {
                const Lanes having = after.lanes & known.lanesWith(arc.gains);
                const Lanes before = openLanes(known, arc, having | having >> known.laneOf(arc.gains));
                offer(after.layer, arc.from, before, cost);
                offer(after.layer & ~gainedLayer, arc.from, before, cost);
            }
        });
    });
}

} // namespace

std::optional<Cost> leastCostByFlood(const TileMap& map, const std::stop_token& stop)
{
    const StateGraph graph(map, stop);
    const StateGraph::Index start = graph.indexOf(map.start());
    std::optional<Cost> least;
    floodByCost(graph, stop, [&](StateGraph::Index cell, Held held, StateSet::Lanes lanes, int cost) {
        if (cell == start && held == 0 && (lanes & 1) != 0) {
            least = cost;
        }
        return !least;
    });
    return least;
}

FloodCosts::FloodCosts(const TileMap& map, const std::stop_token& stop)
    : m_graph(map, stop), m_heldBits(map.heldBits()), m_costs(map.stateCount(), Never)
{
    floodByCost(m_graph, stop, [this](StateGraph::Index cell, Held held, StateSet::Lanes lanes, int cost) {
        for (StateSet::Lanes rest = lanes; rest != 0; rest &= rest - 1) {
            m_costs[placeOf(cell, held + std::countr_zero(rest))] = cost;
        }
        return true;
    });
}

std::uint32_t FloodCosts::countRoutes(State state, std::uint32_t limit, const std::stop_token& stop) const
{
    const int total = m_costs[placeOf(state)];
    std::vector<std::uint32_t> routes(m_costs.size());
    const auto costOfEnding = costOfEndingIn(m_graph);
    std::uint32_t wins = 0;
    CostQueue<WaitingState> queue;
    queue.push(0, {m_graph.indexOf(state.cell), state.held});
    routes[placeOf(state)] = 1;
    queue.drain(stop, [&](std::int64_t paid, WaitingState entry) {
        const std::uint32_t here = routes[placeOf(entry.cell, entry.held)];
        if (paid == total) {
            wins = std::min(wins + here, limit);
            return;
        }
        m_graph.forEachArcFrom(entry.cell, [&](const StateGraph::Arc& arc) {
            const Held held = entry.held | arc.gains;
            const std::size_t next = placeOf(arc.to, held);
            if (arc.isOpenTo(entry.held) && m_costs[next] != Never &&
                paid + costOfEnding(arc.to) + m_costs[next] == total) {
                if (routes[next] == 0) {
                    queue.push(total - m_costs[next], {arc.to, held});
                }
                routes[next] = std::min(routes[next] + here, limit);
            }
        });
    });
    return wins;
}

} // namespace mazewright
