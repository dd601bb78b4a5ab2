#pragma once

#include "core/formats/read_map.h"

class QImage;

namespace mazewright {

/// Makes out the maze that a picture shows.
ReadResult readPicture(const QImage& image);

} // namespace mazewright
