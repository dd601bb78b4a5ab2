#pragma once

#include "core/map/cell_set.h"

#include <variant>

namespace mazewright {

/// What a mark means. The theme decides how that looks.
enum class MarkRole : std::uint8_t {
    Trail,
    Hint,
    Refused,
    Error,
    Warning,
    /// What the start can reach.
    Reached,
    Cursor,
    Hover,
};

/// A few cells, each marked by itself. They may lie just outside the map.
struct CellsMark {
    MarkRole role;
    std::vector<Cell> cells;
};

/// Any number of cells, tinted.
struct RegionMark {
    MarkRole role;
    CellSet cells;
};

/// A line through neighbouring cells.
struct PathMark {
    MarkRole role;
    std::vector<Cell> cells;
};

struct ArrowMark {
    MarkRole role;
    Cell cell;
    Direction direction;
};

using Mark = std::variant<CellsMark, RegionMark, PathMark, ArrowMark>;

/// Everything on the board that is neither the map nor the player. Later marks lie on top.
using Marks = std::vector<Mark>;

} // namespace mazewright
