#pragma once

#include "core/files/map_file.h"
#include "core/formats/format_table.h"
#include "core/text/error.h"

#include <QImage>

#include <optional>

namespace mazewright {

/// The content of a file in a format that is written. A picture needs a QGuiApplication.
QByteArray exported(const Format& format, const WriteRequest& request);

/// What such a file would look like, about `height` pixels high. Any thread may call it.
QImage previewOf(const Format& format, const WriteRequest& request, int height);

/// Writes what the file at `path` refers to: the picture of a Tiled map's tile set. One that is there already
/// may have been repainted, and is left alone.
[[nodiscard]] std::optional<Error> writeCompanionOf(const Format& format, const QString& path);

} // namespace mazewright
