#pragma once

#include "core/map/draft.h"
#include "core/map/maze.h"
#include "core/rules/rulebook.h"

#include <QJsonObject>

#include <optional>
#include <stop_token>

namespace mazewright {

// The parts of a web page's JSON that stand for the engine's own types. resources/web/data.js describes them.

/// The most states that a page searches before play. For a level with more, it gets a winning route to
/// replay.
constexpr int MaxStatesThatAPageChecks = 10'000;

/// The maze is that of the draft, if that is valid. The level's own solution is left out.
QJsonObject webLevelOf(const Draft& draft, const std::optional<Maze>& maze, const Rulebook& rules,
                       const std::stop_token& stop = {});
QJsonObject webRulesOf(const Rulebook& rules, Size size);
QJsonObject webCellOf(Cell cell);
/// It leaves out what is as at the start of a game.
QJsonObject webStateOf(const TileMap& map, const State& state);

/// The phrases, and the names of the actions, the tiles and the checks.
QJsonObject webWords();

} // namespace mazewright
