#pragma once

#include "core/analysis/states/costs_to_win.h"
#include "core/analysis/states/survey.h"

#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// Whether the functions below may be used, which each of them asserts. Nothing that is held is ever dropped,
/// only one key decides where a move leads, and every move goes in a straight line to one of the four sides.
/// So they can keep the moves of each cell rather than of each state, and flood 64 states at a time. Property
/// tests hold them to exploring the states.
inline bool suitsFloods(const TileMap& map)
{
    return map.isFixedBoard() && map.movement().isWalking();
}

Survey floodSurvey(const TileMap& map, const std::stop_token& stop);
bool isWinnableByFlood(const TileMap& map, const std::stop_token& stop);
std::vector<Cell> unavoidableByFlood(const TileMap& map, std::vector<Cell> cells,
                                     const std::stop_token& stop);
/// From the start. Nothing if the map cannot be won.
std::optional<Cost> leastCostByFlood(const TileMap& map, const std::stop_token& stop);
std::unique_ptr<CostsToWin> floodCosts(const TileMap& map, const std::stop_token& stop);

} // namespace mazewright
