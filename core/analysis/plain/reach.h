#pragma once

#include "core/map/cell_set.h"

namespace mazewright {

/// The cells of `open` that are joined to `origin`, which is one of them. It gives what `CellSearch` would
/// visit, many times faster, by joining runs of open cells to the runs above them. If that is all of `open`,
/// the result shares its bytes.
CellSet reachableFrom(const CellSet& open, Cell origin);

} // namespace mazewright
