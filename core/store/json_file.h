#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace mazewright {

/// Reads a JSON file that a person or their program has written. The error is a clause that names the line.
Result<QJsonObject, QString> parseJsonObject(const QByteArray& bytes);

} // namespace mazewright
