#pragma once

#include "core/formats/read_error.h"

namespace mazewright {

/// The ways to give a meaning to the symbols that have none, the likeliest first. `corner` is the symbol in a
/// corner of the map. There are none unless the symbols can be just wall, floor and the ends.
std::vector<Interpretation> likelyMeanings(const FileSymbols& symbols, const QString& corner);

} // namespace mazewright
