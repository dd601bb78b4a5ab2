#pragma once

#include "core/analysis/routes/search_record.h"
#include "core/models/marks.h"

namespace mazewright {

/// What a search has expanded, each cell with its cost so far, its frontier, and the route to what the step
/// took. On a level they are those of the states that hold what that one holds.
Marks marksFor(const SearchRecord& search, int step);

} // namespace mazewright
