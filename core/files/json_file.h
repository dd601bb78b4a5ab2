#pragma once

#include "core/text/error.h"

#include <QJsonObject>

namespace mazewright {

/// Reads a JSON file that a person or their program has written.
Result<QJsonObject> parseJsonObject(const QByteArray& bytes);

} // namespace mazewright
