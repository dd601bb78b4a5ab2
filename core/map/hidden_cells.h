#pragma once

#include "core/map/cell.h"

#include <functional>

namespace mazewright {

/// Is true for the cells that fog hides from a player. No sentence for that player may say what is on them.
using HiddenCells = std::function<bool(Cell)>;

inline bool hidesNothing(Cell)
{
    return false;
}

} // namespace mazewright
