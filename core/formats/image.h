#pragma once

#include "core/formats/read_map.h"

namespace mazewright {

// Whether the bytes begin as such a file does.
bool isPng(const QByteArray& bytes);
bool isBmp(const QByteArray& bytes);
bool isGif(const QByteArray& bytes);

ReadResult readImage(QByteArray bytes, const ReadOptions& options);

} // namespace mazewright
