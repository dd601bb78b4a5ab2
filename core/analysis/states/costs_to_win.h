#pragma once

#include "core/analysis/states/state_space.h"

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// The least cost of a win from each state. `Guide` picks the quickest kind that suits a map.
class CostsToWin {
public:
    virtual ~CostsToWin() = default;

    /// Nothing if no game from there wins.
    virtual std::optional<Cost> from(State state) const = 0;
    /// How many routes are that cheap, up to `limit`. Some game from the state must win.
    virtual std::uint32_t countRoutes(State state, std::uint32_t limit,
                                      const std::stop_token& stop) const = 0;
};

/// The kind that suits every map: Dijkstra's search through a state space, backwards from the wins. A state
/// outside the space counts as lost.
class ExploredCosts final : public CostsToWin {
public:
    explicit ExploredCosts(StateSpace space, const std::stop_token& stop = {});

    const StateSpace& space() const { return m_space; }
    std::optional<Cost> from(State state) const override;
    std::uint32_t countRoutes(State state, std::uint32_t limit, const std::stop_token& stop) const override;

private:
    static constexpr Cost Never = -1;

    StateSpace m_space;
    /// By the number of the state.
    std::vector<Cost> m_costs;
    /// The states that can be won from. Each comes after all that a best move from it leads to.
    std::vector<int> m_cheapestFirst;
};

} // namespace mazewright
