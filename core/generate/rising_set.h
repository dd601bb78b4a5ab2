#pragma once

#include "core/generate/generator.h"
#include "core/map/draft.h"

#include <stop_token>
#include <utility>
#include <vector>

namespace mazewright {

/// So many mazes of the recipe's kind. If they `rise`, they grow from small to the recipe's size, and each is
/// the easiest of a few that is no easier than the one before. One that fails is left out.
std::vector<std::pair<Recipe, Draft>> generateSet(const Recipe& recipe, int count, bool rise,
                                                  const std::stop_token& stop = {});

} // namespace mazewright
