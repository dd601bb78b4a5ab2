#pragma once

#include "core/formats/read_map.h"

#include <QJsonObject>

namespace mazewright {

/// Adds a key for each choice that the user made about how a file is read, so that it can be read in the same
/// way on another day.
void addReadOptions(QJsonObject& entry, const ReadOptions& options);
/// A key that is missing or damaged counts as no choice.
ReadOptions readOptionsIn(const QJsonObject& entry);

} // namespace mazewright
