#pragma once

#include "core/analysis/proof/validation.h"
#include "core/rules/names.h"

#include <cstdint>
#include <stop_token>

namespace mazewright {

constexpr int MaxDifficulty = 5;

/// How much there is along a best route to mislead a person. docs/rules.md has the formula.
std::int64_t difficultyPointsOf(const Report& report, const Route& best, const std::stop_token& stop = {});

/// From 1 to MaxDifficulty.
int difficultyFor(std::int64_t points);

} // namespace mazewright
