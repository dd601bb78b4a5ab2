#pragma once

#include "core/map/draft.h"
#include "core/map/hidden_cells.h"
#include "core/map/maze.h"

#include <QCoreApplication>

namespace mazewright {

/// What lies around a cell, for whoever cannot see the board.
class SurroundingsText {
    Q_DECLARE_TR_FUNCTIONS(SurroundingsText)

public:
    /// What stands on each side and how far the floor goes there, and where the exit and the nearest of each
    /// piece that matters lie. In a game the draft is `draftNow`.
    static QString describe(const Draft& draft, Cell cell, const HiddenCells& isHidden);
};

} // namespace mazewright
