#pragma once

#include "core/generate/generator.h"

#include <stop_token>

namespace mazewright {

constexpr int MaxStudents = 500;
/// A larger maze is too fine to be worked through on one page.
constexpr int MaxClassSide = 61;

/// A small maze whose route fits a worksheet's table of steps.
Recipe usualClassRecipe();
/// Half as long again as the direct way between the corners.
int usualClassRoute(Size size);

/// So many different mazes, whose routes are the recipe's `routeLength` or as near to it as they come. The
/// first ones do not depend on `count`. There are fewer if the size has no more.
std::vector<Draft> generateClassSet(Recipe recipe, int count, const std::stop_token& stop = {});

} // namespace mazewright
