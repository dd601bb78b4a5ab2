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
        const int cost = m_costs[placeOf(state)];
        return cost == Never ? std::nullopt : std::optional<Cost>(cost);
    }
    std::uint32_t countRoutes(State state, std::uint32_t limit, const std::stop_token& stop) const override;

private:
    static constexpr int Never = -1;

    /// The states of one cell lie side by side, because they get their costs together.
    std::size_t placeOf(StateGraph::Index cell, Held held) const
    {
        return static_cast<std::size_t>(cell) << m_heldBits | held;
    }
    std::size_t placeOf(const State& state) const { return placeOf(m_graph.indexOf(state.cell), state.held); }

    StateGraph m_graph;
    int m_heldBits;
    /// By `placeOf`.
    std::vector<int> m_costs;
};

} // namespace mazewright
