#pragma once

#include "core/formats/text/legend_fit.h"

namespace mazewright {

/// Makes a map of a grid under the legend that fits it. Its `placeOf` holds views of the text.
ReadResult readGrid(const Grid& grid, const LegendFit& fit, const ReadOptions& options);

} // namespace mazewright
