#pragma once

#include "core/analysis/floods.h"
#include "core/rules/route.h"

#include <stop_token>

namespace mazewright {

/// The states that a game can get into, in which it goes on but can no longer be won.
struct Traps {
    std::shared_ptr<const StateSet> states;
    std::int64_t count = 0;
    CellSet cells;
};

Traps trapsOf(const StateGraph& graph, const StateSet& reachable, const std::stop_token& stop = {});
/// The fewest moves from the start into a trap. Empty if there is none, or if it was stopped.
Route routeInto(const Traps& traps, const TileMap& map, const std::stop_token& stop = {});

} // namespace mazewright
