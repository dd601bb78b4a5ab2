#pragma once

#include "core/formats/text/candidate.h"

namespace mazewright {

// How much a candidate looks like a map, whatever its symbols mean. It tells a map from prose and programs.

/// Whether it is large, even and varied enough to be a map although other text surrounds it.
bool standsOut(const Candidate& candidate);
/// Whether it is a few symbols in rows, which a legend that is not known might explain.
bool isGridOfSymbols(const Candidate& candidate);
/// The same so plainly that it stands out of a program.
bool isLargeGridOfSymbols(const Candidate& candidate);
/// The one of them all that is most like such a grid, or null.
const Candidate* likeliestGridAmong(const Candidates& candidates);
/// Whether a plausible candidate is only a few lines or brackets of a text that is about something else.
bool isScrapOf(std::string_view text, const Candidate& candidate);

} // namespace mazewright
