#pragma once

#include <QString>

#include <vector>

namespace mazewright {

/// A program to begin from. It is a file in resources/starters, whose first line is its title as a comment.
struct Starter {
    QString fileName;
    QString title;
    QString source;
};

/// The easiest first.
std::vector<Starter> starters();

} // namespace mazewright
