#include "core/analysis/states/costs_to_win.h"

#include "core/analysis/states/cost_queue.h"
#include "core/analysis/states/predecessors.h"
#include "core/base/cancellation.h"

#include <algorithm>

namespace mazewright {

ExploredCosts::ExploredCosts(StateSpace space, const std::stop_token& stop)
    : m_space(std::move(space)), m_costs(m_space.size(), Never)
{
    struct Waiting {
        int state = 0;
        Cost cost;
    };
    CostQueue<Waiting> queue;
    const auto offer = [&](int state, Cost cost) {
        if (m_costs[state] == Never || cost < m_costs[state]) {
            m_costs[state] = cost;
            queue.push(cost.roundedDown(), {state, cost});
        }
    };
    for (int state = 0; state < m_space.size(); ++state) {
        if (m_space.endingOf(state) == Ending::Win) {
            offer(state, 0);
        }
    }

    const int actions = m_space.map().actions().size();
    const Predecessors predecessors(m_space.size(), actions,
                                    [this](int state, int action) { return m_space.nextOf(state, action); });
    queue.drain(stop, [&](std::int64_t, Waiting waiting) {
        if (waiting.cost != m_costs[waiting.state]) {
            return; // A cheaper way from there has been found since.
        }
        m_cheapestFirst.push_back(waiting.state);
        for (const int before : predecessors.of(waiting.state)) {
            for (int action = 0; action < actions; ++action) {
                if (m_space.nextOf(before, action) == waiting.state) {
                    offer(before, waiting.cost + m_space.costOf(before, action));
                }
            }
        }
    });
}

std::optional<Cost> ExploredCosts::from(State state) const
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
        for (int action = 0; action < m_space.map().actions().size(); ++action) {
            const int next = m_space.nextOf(here, action);
            const Cost cost = m_space.costOf(here, action);
            if (next != here && m_costs[next] != Never && cost + m_costs[next] == m_costs[here]) {
                routes[here] = std::min(routes[here] + routes[next], limit);
            }
        }
    }
    return routes[*m_space.states().find(state)];
}

} // namespace mazewright
