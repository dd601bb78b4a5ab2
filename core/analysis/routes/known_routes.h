#pragma once

#include "core/analysis/states/cheapest_win.h"
#include "core/analysis/states/costs_to_win.h"

#include <unordered_map>

namespace mazewright {

/// The costs on a board with too many states to explore them all. It knows only the states that it has
/// searched from, and those along the routes that it found.
class KnownRoutes final : public CostsToWin {
public:
    explicit KnownRoutes(TileMap map) : m_map(std::move(map)) {}

    /// It does nothing for a state that it has looked at.
    void searchFrom(const State& origin, const std::stop_token& stop);

    /// Nothing if it has not looked at the state.
    std::optional<Proof::Outcome> outcomeFrom(const State& state) const;
    std::optional<Cost> from(State state) const override;
    std::uint32_t countRoutes(State state, std::uint32_t limit, const std::stop_token& stop) const override;

private:
    struct Prospect {
        Proof::Outcome outcome = Proof::Outcome::Lost;
        Cost cost;
    };

    TileMap m_map;
    std::unordered_map<State, Prospect, StateHash> m_prospects;
};

} // namespace mazewright
