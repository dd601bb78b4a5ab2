#pragma once

#include "core/formats/read_map.h"

#include <QImage>

namespace mazewright {

/// The picture, faded, under the walls and markers of a map that was read from it. Any thread may call it.
QImage overlayOf(const QImage& picture, const LoadedMap& map, QSize size, qreal scale);

} // namespace mazewright
