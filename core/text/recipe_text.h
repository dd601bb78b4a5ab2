#pragma once

#include "core/generate/generator.h"

#include <QCoreApplication>

namespace mazewright {

/// What generators have to say, the same in the window and on the command line.
class RecipeText {
    Q_DECLARE_TR_FUNCTIONS(RecipeText)

public:
    /// "treasure-8x8-12345", which also serves as the name of a file.
    static QString name(const Recipe& recipe);
    /// "Daily puzzle, Monday 4 January 2027". Empty for any other recipe.
    static QString dailyTitle(const Recipe& recipe);
    /// Its command for a label, in which a line breaks only at a space.
    static QString shownCommand(const Recipe& recipe);
    /// What the mazes of a kind are like, as a player would choose among them.
    static QString title(const MazeKind& kind);
    /// A clause on why there is no maze, or on why it is the fallback.
    static QString failure(const Recipe& recipe, bool hasFallback);
};

} // namespace mazewright
