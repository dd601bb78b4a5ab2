#pragma once

#include "core/analysis/validation.h"

namespace mazewright {

/// The fewest walls whose removal joins the start to the exit, in reading order. Empty unless the report's
/// problem is an unreachable exit, or if it was stopped.
std::vector<Cell> repairFor(const Report& report, const std::stop_token& stop = {});

} // namespace mazewright
