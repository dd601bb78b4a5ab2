#pragma once

#include "app/picture/art.h"
#include "core/map/draft.h"
#include "core/map/tile_map.h"

namespace mazewright {

/// All that decides how one cell looks, so that cells which look alike can share a picture.
struct CellLook {
    enum class Kind : std::uint8_t { Floor, Wall, Start, Exit, Piece, Stray, Missing };

    Kind kind = Kind::Floor;
    /// A bit for each cell of the 3×3 block around it, in reading order: set for a wall.
    std::uint16_t walls = 0;
    /// The floor is chequered, which makes cells easy to count.
    bool isOdd = false;
    std::uint8_t decoration = 0;
    Symbol piece = 0;
    /// The piece has been picked up, unlocked, thrown or filled.
    bool isSpent = false;

    static CellLook at(const Draft& draft, Cell cell);
    /// The same cell with its ground as it is in a game, less any crate or chaser.
    CellLook inState(const TileMap& map, const State& state, Cell cell) const;

    bool hasWall(int rowOffset, int colOffset) const
    {
        return (walls >> (rowOffset * 3 + colOffset + 4) & 1) != 0;
    }
    quint32 key() const
    {
        return walls | quint32{isOdd} << 9 | decoration << 10 | static_cast<quint32>(kind) << 16 |
               piece << 20 | quint32{isSpent} << 28;
    }
    /// Fills the whole of `rect`. What it draws outside must be clipped.
    void paint(QPainter& painter, const QRectF& rect, const Art& art) const;
};

} // namespace mazewright
