#pragma once

#include "core/analysis/floods/state_graph.h"
#include "core/analysis/states/costs_to_win.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// The least cost of a win from every state of a fixed board, found by going backwards through the state
/// graph.
class FloodCosts final : public CostsToWin {
public:
    FloodCosts(const TileMap& map, const std::stop_token& stop);

    std::optional<Cost> from(State state) const override
    {
        const int cost = m_costs[m_graph.map().numberOf(state)];
        return cost == Never ? std::nullopt : std::optional<Cost>(cost);
    }
    std::uint32_t countRoutes(State state, std::uint32_t limit, const std::stop_token& stop) const override;

private:
    static constexpr int Never = -1;

    int costOfEnding(StateGraph::Index cell) const;

    StateGraph m_graph;
    bool m_hasEvenCosts;
    /// By `TileMap::numberOf`.
    std::vector<int> m_costs;
};

} // namespace mazewright
