#pragma once

#include "core/formats/read_error.h"
#include "core/formats/read_map.h"

#include <QByteArray>

class QImage;

namespace mazewright {

/// Stores the map's native text in a picture that is to be saved as PNG, so that `readImage` gets the map
/// itself for as long as the pixels stay as they are.
void carryMapIn(QImage& picture, const Draft& draft);

/// PNG, JPEG, BMP or GIF.
Recognised readImage(const QByteArray& bytes, const ReadOptions& options);

/// Any picture that Qt reads, within the limit on pixels.
Result<QImage, ReadError> decodeImage(const QByteArray& bytes);

} // namespace mazewright
