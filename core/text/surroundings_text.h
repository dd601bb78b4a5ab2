#pragma once

#include "core/map/draft.h"
#include "core/map/maze.h"

#include <QCoreApplication>

#include <functional>

namespace mazewright {

/// What lies around a cell, for whoever cannot see the board.
class SurroundingsText {
    Q_DECLARE_TR_FUNCTIONS(SurroundingsText)

public:
    /// What stands on each side and how far the floor goes there, and where the exit and the nearest of each
    /// piece that matters lie. In a game the draft is `draftNow`. `isHidden` is true for a cell in fog.
    static QString describe(const Draft& draft, Cell cell, const std::function<bool(Cell)>& isHidden);
};

} // namespace mazewright
