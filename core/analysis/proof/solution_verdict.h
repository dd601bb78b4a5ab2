#pragma once

#include "core/analysis/proof/validation.h"

#include <cstdint>

namespace mazewright {

/// How the route that a level's designer means has fared.
enum class SolutionVerdict : std::uint8_t { NotSet, Fails, Beaten, Holds };

SolutionVerdict verdictOnSolution(const Draft& draft, const Report& report);

} // namespace mazewright
