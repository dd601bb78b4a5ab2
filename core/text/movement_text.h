#pragma once

#include "core/map/movement.h"

#include <QCoreApplication>
#include <QStringList>

namespace mazewright {

/// What there is to say of a way to move, the same in the window, on paper and on the command line.
class MovementText {
    Q_DECLARE_TR_FUNCTIONS(MovementText)

public:
    /// "Knight", "Walk, no left turn" or "Steps R D".
    static QString title(const Movement& movement);
    /// "Knight".
    static QString title(const NamedSteps& steps);
    /// "No left turn".
    static QString title(MovementOption option);
    /// One sentence on what the option does.
    static QString rule(MovementOption option);
    /// All that a player needs to know, as sentences.
    static QString rule(const Movement& movement);
    /// As a clause.
    static QString describe(const MovementError& error);
};

} // namespace mazewright
