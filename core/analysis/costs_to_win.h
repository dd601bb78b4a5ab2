#pragma once

#include "core/analysis/state_graph.h"

#include <optional>
#include <stop_token>

namespace mazewright {

/// The least cost of a win from every state, found by going backwards through the state graph.
class CostsToWin {
public:
    /// If it is stopped, some states wrongly count as lost.
    explicit CostsToWin(const TileMap& map, const std::stop_token& stop = {});

    /// Nothing if no game from there wins.
    std::optional<int> from(State state) const
    {
        const int cost = m_costs[m_graph.map().numberOf(state)];
        return cost == Never ? std::nullopt : std::optional(cost);
    }
    /// The first action in `order` that begins a cheapest route. Nothing where the game is won, or cannot be.
    std::optional<Direction> firstBestAction(State state, const std::array<Direction, 4>& order) const;
    /// Such actions, up to the win.
    std::vector<Direction> routeFrom(State state,
                                     const std::array<Direction, 4>& order = AllDirections) const;
    /// How many routes from the state are that cheap, up to `limit`.
    std::uint32_t countRoutes(State state, std::uint32_t limit, const std::stop_token& stop = {}) const;

private:
    static constexpr int Never = -1;

    int costOfEnding(StateGraph::Index cell) const;

    StateGraph m_graph;
    bool m_hasEvenCosts;
    std::vector<int> m_costs; // by the number of the state
};

} // namespace mazewright
