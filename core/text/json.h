#pragma once

#include "core/rules/observation.h"
#include "core/rules/rulebook.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

namespace mazewright {

/// `[row, column]`, counted from one.
QJsonArray toJson(Cell cell);
QJsonValue toJson(const std::optional<Cell>& cell);
QJsonArray toJson(const std::vector<Cell>& cells);
/// Their numbers.
QJsonArray validActionsJson(const TileMap& map, State state);
/// For a level, adds `keys` and `gems`, and on a board that changes `crates`, `pits`, `switched` and
/// `chaser`.
void addState(QJsonObject& object, const Maze& maze, const State& state);
/// For a level with another movement than walking, or with a chaser, adds `movement` and `actions`.
void addMovement(QJsonObject& object, const Movement& movement, const ActionList& actions);
double toReal(Hundredths value);

/// Compact, and without a line end. An observation is spliced in as text, as that of a large map would not
/// fit in a QJsonDocument.
QByteArray toJsonLine(const QJsonObject& object, const std::optional<Observation>& observation = {});

} // namespace mazewright
