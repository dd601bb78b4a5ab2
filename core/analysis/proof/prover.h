#pragma once

#include "core/analysis/states/survey.h"

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

// Each of these takes a fast path if the map suits one, and otherwise explores its states.

/// Nothing if the map has too many states.
std::optional<Survey> surveyOf(const TileMap& map, const std::stop_token& stop = {});
/// Whether some game from the start is known to win.
bool isWinnable(const TileMap& map, const std::stop_token& stop = {});
/// Those of the cells that every win enters, if only in a slide or a jump.
std::vector<Cell> unavoidableAmong(const TileMap& map, std::vector<Cell> cells,
                                   const std::stop_token& stop = {});

/// How long one proof of the map takes, in units of the time that a flood needs to fill a word.
std::int64_t proofWork(const TileMap& map);

} // namespace mazewright
