#pragma once

#include "core/analysis/states/state_index.h"
#include "core/map/transition.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace mazewright {

/// The states that a game can get into, in which it goes on but can no longer be won.
struct Traps {
    std::int64_t count = 0;
    CellSet cells;
    /// It is set if there are any, until `withoutStates`.
    std::function<bool(State)> contains;
    /// All the states in which a game goes on. The fast path of plain maps does not count them.
    std::int64_t among = 0;
    /// It stands in for `contains`.
    Route wayIn = {};
};

/// What a search through all the games on a map finds.
struct Survey {
    bool isWinnable = false;
    /// The cells that games stand on or pass, on a fixed board even if they go on through the exit.
    CellSet entered;
    /// They are looked for only on a map that can be won.
    Traps traps;
    int stateCount = 0;
};

/// The survey that suits every map. The limit is that of a StateIndex, past which it throws TooManyStates.
Survey surveyByExploring(const TileMap& map, const std::stop_token& stop = {}, int limit = ProofLimit);

/// The fewest moves from the start into a trap. Empty if there is none.
Route routeInto(const Traps& traps, const TileMap& map, const std::stop_token& stop = {});
/// The same traps with that route, but without `contains`, which may hold hundreds of megabytes.
Traps withoutStates(Traps traps, const TileMap& map, const std::stop_token& stop = {});

} // namespace mazewright
