#pragma once

#include "core/formats/read_error.h"
#include "core/formats/read_map.h"

#include <QByteArray>

class QImage;

namespace mazewright {

// Whether the bytes begin as such a file does.
bool isPng(const QByteArray& bytes);
bool isBmp(const QByteArray& bytes);
bool isGif(const QByteArray& bytes);
bool isJpeg(const QByteArray& bytes);

/// Stores the map's native text in a picture that is to be saved as PNG, so that `readImage` gets the map
/// itself.
void carryMapIn(QImage& picture, const Draft& draft);

ReadResult readImage(QByteArray bytes, const ReadOptions& options);

/// Any picture that Qt reads, within the limit on pixels.
Result<QImage, ReadError> decodeImage(const QByteArray& bytes);

} // namespace mazewright
