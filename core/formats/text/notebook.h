#pragma once

#include "core/formats/read_map.h"

#include <QJsonObject>

namespace mazewright {

bool isNotebook(const QJsonObject& document);
/// Reads the code of a Jupyter notebook as one program. Its text and its outputs do not matter.
ReadResult readNotebook(const QJsonObject& document, const ReadOptions& options);

} // namespace mazewright
