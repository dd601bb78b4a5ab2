#include "core/analysis/floods/flood_costs.h"

#include "core/analysis/states/cost_queue.h"

#include <algorithm>

namespace mazewright {

namespace {

struct WaitingState {
    StateGraph::Index cell;
    Held held;
};

} // namespace

FloodCosts::FloodCosts(const TileMap& map, const std::stop_token& stop)
    : m_graph(map, stop), m_hasEvenCosts(!map.hasCosts()), m_costs(map.stateCount(), Never)
{
    CostQueue<WaitingState> queue;
    const auto costOf = [this](StateGraph::Index cell, Held held) -> int& {
        return m_costs[held * m_graph.cellCount() + cell];
    };
    const auto offer = [&](StateGraph::Index cell, Held held, int cost) {
        if (int& known = costOf(cell, held); known == Never || cost < known) {
            known = cost;
            queue.push(cost, {cell, held});
        }
    };
    for (Held held = 0; held >> map.heldBits() == 0; ++held) {
        if (endingAt(map, {map.exit(), held}) == Ending::Win) {
            offer(m_graph.indexOf(map.exit()), held, 0);
        }
    }
    queue.drain(stop, [&](std::int64_t waitedAt, WaitingState entry) {
        const int cost = costOf(entry.cell, entry.held);
        if (cost != waitedAt) {
            return;
        }
        const int before = cost + costOfEnding(entry.cell);
        m_graph.forEachArcInto(entry.cell, [&](const StateGraph::Arc& arc) {
            // What the move gains may or may not have been held before it.
            if (arc.isOpenTo(entry.held) && (arc.gains & ~entry.held) == 0) {
                offer(arc.from, entry.held, before);
                if (arc.gains != 0) {
                    offer(arc.from, entry.held & ~arc.gains, before);
                }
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
    const int total = m_costs[m_graph.map().numberOf(state)];
    std::vector<std::uint32_t> routes(m_costs.size());
    std::uint32_t wins = 0;
    CostQueue<WaitingState> queue;
    queue.push(0, {m_graph.indexOf(state.cell), state.held});
    routes[m_graph.map().numberOf(state)] = 1;
    queue.drain(stop, [&](std::int64_t paid, WaitingState entry) {
        const std::uint32_t here = routes[entry.held * m_graph.cellCount() + entry.cell];
        if (paid == total) {
            wins = std::min(wins + here, limit);
            return;
        }
        m_graph.forEachArcFrom(entry.cell, [&](const StateGraph::Arc& arc) {
            const Held held = entry.held | arc.gains;
            const std::size_t next = held * m_graph.cellCount() + arc.to;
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
