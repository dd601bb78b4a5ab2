#pragma once

#include "core/analysis/states/state_index.h"
#include "core/map/solution.h"
#include "core/map/tile_map.h"

#include <cstdint>
#include <optional>
#include <stop_token>

namespace mazewright {

/// What a search for the cheapest win comes to.
struct Proof {
    enum class Outcome : std::uint8_t { Won, Lost, TooComplex };

    Outcome outcome = Outcome::Lost;
    /// Only if it is won.
    Solution solution;
    /// How many states the search has met, and how many of those cost less to reach than the win.
    int states = 0;
    int nearerStates = 0;

    bool isWon() const { return outcome == Outcome::Won; }
};

struct SearchBounds {
    /// It does not bind a fixed board.
    int states = ProofLimit;
    /// A win that costs more counts as none.
    std::optional<Cost> cost = {};
};

/// Dijkstra's search by `transition` alone, so it suits every map. It keeps no moves, goes no further than
/// the first win, and leaves out what `CrateReach` shows to be lost. The game must go on in `origin`.
Proof searchForWin(const TileMap& map, const State& origin, SearchBounds bounds = {},
                   const std::stop_token& stop = {});

} // namespace mazewright
