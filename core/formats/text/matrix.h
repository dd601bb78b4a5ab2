#pragma once

#include "core/formats/text/grid.h"

namespace mazewright {

/// How two symbols share the outermost cells of a grid, and those inside.
struct Border {
    /// The cells in `setAside` count as having neither symbol.
    Border(const Grid& grid, std::array<Symbol, 2> symbols, const std::vector<Cell>& setAside = {});

    /// Whether the symbol walls the grid in: it has all four corners and all of the border but for the
    /// markers and `openings` cells, and at most two thirds of the inside.
    bool isWall(int index, int openings) const;

    std::array<std::int64_t, 2> outside{};
    std::array<std::int64_t, 2> inside{};
    std::int64_t cellsInside = 0;
    /// The top left first and the bottom right last.
    std::u32string corners;
    std::array<Symbol, 2> counted;
};

/// The value that is wall in a matrix of 0 and 1, and the reason to ask if it is only the likelier one.
/// Whether the map can be won plays no part in it.
struct WallValue {
    int value = 1;
    QString doubt;
};

/// `withOneAsWall` is the grid's draft under that legend.
WallValue wallValueOf(const Grid& grid, const Draft& withOneAsWall, const ReadOptions& options);

} // namespace mazewright
