#include "core/analysis/floods/flood_costs.h"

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

} // namespace

// Most keys make no difference to the way on from a cell, so many states have the same cost and go backwards
// together. A move's cost depends only on the cell where it ends. States therefore wait in the queue by the
// cost of the states before them, and the first cost that a state gets is its least.
FloodCosts::FloodCosts(const TileMap& map, const std::stop_token& stop)
    : m_graph(map, stop),
      m_hasEvenCosts(!map.hasCosts()),
      m_heldBits(map.heldBits()),
      m_costs(map.stateCount(), Never)
{
    using Lanes = StateSet::Lanes;
    StateSet known(map);
    CostQueue<WaitingLanes> queue;
    const auto offer = [&](int layer, StateGraph::Index cell, Lanes lanes, int cost) {
        const Lanes fresh = lanes & ~known.at(layer, cell);
        if (fresh == 0) {
            return;
        }
        known.add(layer, cell, fresh);
        for (Lanes rest = fresh; rest != 0; rest &= rest - 1) {
            m_costs[placeOf(cell, known.heldIn(layer, std::countr_zero(rest)))] = cost;
        }
        queue.push(cost + costOfEnding(cell), {cell, layer, fresh});
    };
    for (int layer = 0; layer < known.layers(); ++layer) {
        offer(layer, m_graph.indexOf(map.exit()), winningLanes(map, known, layer), 0);
    }
    queue.drain(stop, [&](std::int64_t waitedFor, WaitingLanes after) {
        const auto cost = static_cast<int>(waitedFor);
        m_graph.forEachArcInto(after.cell, [&](const StateGraph::Arc& arc) {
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

inline int FloodCosts::costOfEnding(StateGraph::Index cell) const
{
    return m_hasEvenCosts ? 1 : m_graph.map().tileAt(m_graph.cellAt(cell)).cost;
}

std::uint32_t FloodCosts::countRoutes(State state, std::uint32_t limit, const std::stop_token& stop) const
{
    const int total = m_costs[placeOf(state)];
    std::vector<std::uint32_t> routes(m_costs.size());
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
