#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

/// Whether the bytes begin like a PNG, BMP or GIF file.
bool isImage(const QByteArray& bytes);
ReadResult readImage(QByteArray bytes);

} // namespace mazewright
