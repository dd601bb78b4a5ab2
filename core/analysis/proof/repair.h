#pragma once

#include "core/analysis/proof/validation.h"

#include <stop_token>
#include <vector>

namespace mazewright {

/// Up to this many states, a level is tried with each single wall opened.
constexpr int MaxStatesForSingleRepair = 10'000;

/// Walls whose removal lets a game win, in reading order. Without pieces they are the fewest. With pieces,
/// opening a wall can do harm, so they have been tried, and there may be none. Empty too unless the report's
/// problem is an unreachable exit.
std::vector<Cell> repairFor(const Report& report, const std::stop_token& stop = {});

/// The first `limit` walls whose removal alone lets a game win. None on a fixed board past
/// MaxStatesForSingleRepair, and on any other those that a budget of states lasts for.
std::vector<Cell> singleWallRepairs(const Report& report, std::size_t limit,
                                    const std::stop_token& stop = {});

} // namespace mazewright
