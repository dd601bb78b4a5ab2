#pragma once

#include "core/map/draft.h"

#include <QImage>
#include <QString>

namespace mazewright {

/// Text in bold letters, as floor in solid wall. The map is at most `height` cells high. Empty if nothing is
/// drawn.
Draft floorShapedAsText(const QString& text, int height);

/// The same for whatever stands out from a picture's background, which is the tone of its corners.
Draft floorShapedAsPicture(const QImage& picture, int height);

} // namespace mazewright
