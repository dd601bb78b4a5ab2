#include "core/analysis/states/costs_to_win.h"

#include "core/analysis/states/predecessors.h"
#include "core/base/cancellation.h"

#include <algorithm>
#include <queue>

namespace mazewright {

ExploredCosts::ExploredCosts(StateSpace space, const std::stop_token& stop)
    : m_space(std::move(space)), m_costs(m_space.size(), Never)
{
    using Entry = std::pair<int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto offer = [&](int state, int cost) {
        if (m_costs[state] == Never || cost < m_costs[state]) {
            m_costs[state] = cost;
            queue.emplace(cost, state);
        }
    };
    for (int state = 0; state < m_space.size(); ++state) {
        if (m_space.endingOf(state) == Ending::Win) {
            offer(state, 0);
        }
    }

    const Predecessors predecessors(
        m_space.size(), m_space.map().actions().size(),
        [this](int state, int action) { return m_space.edgesOf(state)[action].next; });
    while (!queue.empty()) {
        throwIfCancelled(stop);
        const auto [cost, state] = queue.top();
        queue.pop();
        if (cost != m_costs[state]) {
            continue;
        }
        m_cheapestFirst.push_back(state);
        for (const int before : predecessors.of(state)) {
            for (const StateSpace::Edge edge : m_space.edgesOf(before)) {
                if (edge.next == state) {
                    offer(before, cost + edge.cost);
                }
            }
        }
    }
}

std::optional<int> ExploredCosts::from(State state) const
{
    const std::optional<int> number = m_space.states().find(state);
    if (!number || m_costs[*number] == Never) {
        return std::nullopt;
    }
    return m_costs[*number];
}

std::uint32_t ExploredCosts::countRoutes(State state, std::uint32_t limit, const std::stop_token& stop) const
{
    assert(from(state));
    // A best move leads to a cheaper state, whose routes have been counted by then.
    std::vector<std::uint32_t> routes(m_space.size());
    for (const int here : m_cheapestFirst) {
        throwIfCancelled(stop);
        routes[here] = m_costs[here] == 0 ? 1 : 0;
        for (const auto [next, cost] : m_space.edgesOf(here)) {
            if (next != here && m_costs[next] != Never && cost + m_costs[next] == m_costs[here]) {
                routes[here] = std::min(routes[here] + routes[next], limit);
            }
        }
    }
    return routes[*m_space.states().find(state)];
}

} // namespace mazewright
