#pragma once

#include "app/picture/theme.h"

namespace mazewright {

/// Gives every widget of the application the theme's colours.
void applyAppearance(const Theme& theme);

} // namespace mazewright
