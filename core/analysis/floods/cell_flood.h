#pragma once

#include "core/analysis/floods/state_graph.h"
#include "core/analysis/floods/state_set.h"

#include <stop_token>

namespace mazewright {

enum class FloodWay : std::uint8_t { UpToTheExit, ThroughTheExit, Backwards };

/// The flood for a map with nothing to pick up. A state is then a cell, and there may be sixteen million, so
/// where the other floods move 64 sets of held things at a time, this one moves 64 cells.
StateSet floodCells(const StateGraph& graph, StateSet seen, Cell origin, FloodWay way,
                    const std::stop_token& stop);

} // namespace mazewright
