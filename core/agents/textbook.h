#pragma once

#include "core/map/draft.h"

#include <optional>

namespace mazewright {

/// How a book learns in its world, where that differs from Mazewright's usual way.
struct TextbookSettings {
    double discount = 1;
    std::optional<double> learningRate;
    bool startsAtS = false;
    /// Zero for as many as it takes.
    int episodes = 0;
};

/// A world is known by its rows, so that a copy of it, or a lesson's, has the book's settings too.
std::optional<TextbookSettings> textbookSettingsOf(const Draft& draft);

} // namespace mazewright
