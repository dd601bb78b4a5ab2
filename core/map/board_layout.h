#pragma once

#include "core/map/packed_cells.h"

namespace mazewright {

/// Whether a crate may be pushed onto that ground as it is now.
constexpr bool takesCrate(const Tile& ground)
{
    using enum TileKind;
    return ground.kind == Floor || ground.kind == Pad || ground.kind == Ice || ground.kind == Pit;
}

/// Whether a cell that was painted with the tile may take a crate at some time.
constexpr bool mayTakeCrate(const Tile& tile)
{
    return takesCrate(tile) || tile.hasCrate() || tile.kind == TileKind::Chaser ||
           tile.kind == TileKind::CrackedFloor;
}

/// Where the states of one map keep what its pieces have changed.
struct BoardLayout {
    /// In the first word. It is set while the bars are the other way round.
    static constexpr std::uint64_t SwitchedBit = 1;

    /// For a board that never changes.
    BoardLayout() = default;
    /// Each byte of `tiles` is an index into Tiles.
    explicit BoardLayout(const CellSet& tiles);

    /// Whether a state has room for it all. If not, no game can be played on the map.
    bool fits() const { return bits <= MaxBoardBits; }
    int words() const { return (bits + BitsInAWord - 1) / BitsInAWord; }

    PackedCells crates;
    /// The pits that crates have filled, and the cracked floor that has given way.
    PackedCells filled;
    PackedCells broken;
    PackedCells chaser;
    int bits = 0;

    // These are as the map was painted.
    int crateCount = 0;
    std::vector<Cell> pads;
    bool hasChaser = false;
};

} // namespace mazewright
