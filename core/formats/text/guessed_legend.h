#pragma once

#include "core/formats/text/sheet.h"

namespace mazewright {

/// For a maze in symbols of its author's own: the two commonest are wall and floor, and up to two that stand
/// once are its ends. Nothing if anything else is left, or if neither custom nor the border tells which is
/// which.
std::optional<Legend> guessLegend(const Sheet& sheet);

} // namespace mazewright
