#pragma once

#include "core/analysis/floods/state_graph.h"
#include "core/analysis/floods/state_set.h"

#include <stop_token>

namespace mazewright {

/// The lanes of a layer that win on the exit.
inline StateSet::Lanes winningLanes(const TileMap& map, const StateSet& states, int layer)
{
    return (states.layerOf(map.gemBits()) & ~layer) == 0 ? states.lanesWith(map.gemBits()) : 0;
}

/// Those of the lanes that may make the move. Keys have the lowest bits, so a door goes by lanes alone.
inline StateSet::Lanes openLanes(const StateSet& states, const StateGraph::Arc& arc, StateSet::Lanes lanes)
{
    if (arc.needs != 0) {
        return lanes & states.lanesWith(arc.needs);
    }
    return arc.lacks != 0 ? lanes & ~states.lanesWith(arc.lacks) : lanes;
}

/// The states that a game from the start can get into.
StateSet reachableStates(const StateGraph& graph, const std::stop_token& stop = {});
/// The same, for a game that goes on through the exit. `reachable` is the result of the flood above.
StateSet reachableThroughExit(const StateGraph& graph, StateSet reachable, const std::stop_token& stop = {});
/// The states from which some game wins. Those that are not `reachable` may be left out.
StateSet winnableStates(const StateGraph& graph, const StateSet& reachable, const std::stop_token& stop = {});

bool hasWin(const TileMap& map, const StateSet& states);

/// Whether some game wins without ever entering the cell, even in a slide or a jump.
bool isWinnableAvoiding(const StateGraph& graph, Cell avoided, const std::stop_token& stop = {});

/// The cells that the states stand on, and those that their moves pass.
CellSet cellsEntered(const StateGraph& graph, const StateSet& states);

} // namespace mazewright
