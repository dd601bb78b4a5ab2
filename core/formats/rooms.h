#pragma once

#include "core/formats/read_map.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace mazewright {

/// A maze whose walls are stored room by room, with north up.
struct Rooms {
    enum Wall : std::uint8_t { North = 1, East = 2, South = 4, West = 8 };

    static constexpr int MaxASide = (MaxSide - 1) / 2;

    Size size;
    /// The walls of each, in reading order.
    std::vector<std::uint8_t> walls;

    static Cell cellOf(Cell room) { return {2 * room.row + 1, 2 * room.col + 1}; }
    static ReadError tooMany(std::int64_t rows, std::int64_t cols)
    {
        return tooManyCells(2 * rows + 1, 2 * cols + 1);
    }

    std::size_t indexOf(Cell room) const { return static_cast<std::size_t>(room.row) * size.cols + room.col; }
    bool has(Cell room, Wall wall) const { return (walls[indexOf(room)] & wall) != 0; }
    /// The rooms along one side that lack that wall.
    int countWithout(Wall wall, Wall side) const;
    int openingsIn(Wall side) const { return countWithout(side, side); }

    /// Without markers. It is an error if two rooms disagree about the wall between them.
    ReadResult toMap(notes::ReadRooms::Layout layout) const;
    /// The same, from the bottom-left room to the nearest of the central ones.
    ReadResult toMicromouseMap() const;
};

/// Micromouse's binary `.maz`, which has no signature but its size and its small bytes.
Recognised readMaz(const QByteArray& bytes, const ReadOptions& options);

} // namespace mazewright
