#pragma once

#include "core/analysis/states/costs_to_win.h"
#include "core/analysis/states/survey.h"

#include <cstdint>
#include <memory>
#include <stop_token>

namespace mazewright {

/// Whether the functions below may be used, which each of them asserts. Without pieces a state is a cell, and
/// each move goes to a cell beside it and can be reversed. They are many times quicker than exploring the
/// states, and property tests hold them to that.
inline bool isPlainMap(const TileMap& map)
{
    return !map.hasPieces() && map.movement().isWalking();
}

Survey plainSurvey(const TileMap& map);
std::unique_ptr<CostsToWin> plainCosts(const TileMap& map, const std::stop_token& stop);

// For these two, the exit must be joined to the start.
Route plainShortestRoute(const TileMap& map, const std::stop_token& stop);
std::uint32_t countPlainRoutes(const TileMap& map, Cell origin, std::uint32_t limit,
                               const std::stop_token& stop);

} // namespace mazewright
