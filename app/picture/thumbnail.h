#pragma once

#include "app/picture/theme.h"
#include "core/map/draft.h"

#include <QImage>

namespace mazewright {

/// The whole draft, in the middle of a clear picture of `size` logical pixels. Any thread may call it.
QImage thumbnailOf(const Draft& draft, const Theme& theme, QSize size, qreal scale, const Marks& marks = {});

} // namespace mazewright
