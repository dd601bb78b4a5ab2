#pragma once

#include "core/map/validation.h"
#include "core/models/marks.h"

namespace mazewright {

/// Marks every listed problem and, where the exit is cut off, what the start can reach.
Marks marksFor(const Report& report);

} // namespace mazewright
