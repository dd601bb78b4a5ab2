#pragma once

#include "core/formats/picture/ink.h"
#include "core/formats/read_map.h"

#include <optional>
#include <string>
#include <vector>

namespace mazewright {

/// The cells that were made out in a picture.
struct Lattice {
    PictureGrid grid;
    /// Of wall and floor.
    std::vector<std::string> rows;
};

// Both fit a lattice to the edges in the area, which may be blurred or scaled, and give nothing unless every
// cell is then clearly dark or light.

/// Thin walls between wider rooms, as 2R+1 by 2C+1 cells.
std::optional<Lattice> roomsIn(const Ink& ink, const QRect& area);
/// Cells that are all alike, and at least three pixels wide.
std::optional<Lattice> blocksIn(const Ink& ink, const QRect& area);

/// `count` equal parts of the pixels from `first` on.
std::vector<double> equalParts(int first, int pixels, int count);

} // namespace mazewright
