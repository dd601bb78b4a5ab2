#pragma once

#include "core/text/error.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace mazewright::cli {

/// Whether the file at `path` must be kept before `content` replaces it. Only what can be exported again may
/// be replaced by its own kind without a copy, and not if it is one of the command's `inputs`.
bool needsBackup(const QString& path, const QByteArray& content, const QStringList& inputs);

/// Copies the file to NAME~, or to the first of NAME.~2~, NAME.~3~ and so on that is free, and gives that
/// path.
Result<QString> makeBackup(const QString& path);

} // namespace mazewright::cli
