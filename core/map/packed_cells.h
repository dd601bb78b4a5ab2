#pragma once

#include "core/map/cell_set.h"
#include "core/map/state.h"
#include "core/map/tiles.h"

#include <cstdint>
#include <vector>

namespace mazewright {

constexpr int BitsInAWord = 64;
constexpr int MaxBoardBits = BitsInAWord * std::tuple_size_v<BoardChanges>;

/// A set of cells that is kept in some bits of a state's `BoardChanges`, such as the cells with a crate.
///
/// It takes either a bit for each cell that could be a member, or a sorted list of the members, whichever is
/// shorter. So a small room can be full of crates, and a large one can have a few.
class PackedCells {
public:
    struct Shape {
        /// Whether a cell that was painted with the tile can ever be a member.
        bool (*isCandidate)(const Tile&) = nullptr;
        std::int64_t candidates = 0;
        /// The most members that it ever has.
        std::int64_t capacity = 0;
        std::vector<Cell> atFirst;
    };

    /// Always empty.
    PackedCells() = default;
    /// It takes the bits from `firstBit` to `endBit`. If those go past MaxBoardBits it stays empty.
    PackedCells(const CellSet& tiles, const Shape& shape, int firstBit);

    int endBit() const { return m_endBit; }

    /// The cell must be in the map or next to it.
    bool contains(const BoardChanges& changes, Cell cell) const
    {
        const PaddedGrid::Index index = m_grid.indexOf(cell);
        if (!m_bitOfCell.empty()) {
            return m_bitOfCell[index] != NoBit && read(changes, m_bitOfCell[index], 1) != 0;
        }
        return std::ranges::any_of(m_entries, [&](int bit) { return read(changes, bit, m_width) == index; });
    }
    /// In reading order.
    std::vector<Cell> cells(const BoardChanges& changes) const;
    /// The member of a set that always has exactly one.
    Cell only(const BoardChanges& changes) const
    {
        return m_grid.cellAt(read(changes, m_entries.front(), m_width));
    }

    void insert(BoardChanges& changes, Cell cell) const { replace(changes, Nobody, m_grid.indexOf(cell)); }
    void erase(BoardChanges& changes, Cell cell) const { replace(changes, m_grid.indexOf(cell), Nobody); }
    void move(BoardChanges& changes, Cell from, Cell to) const
    {
        replace(changes, m_grid.indexOf(from), m_grid.indexOf(to));
    }

private:
    static constexpr std::int16_t NoBit = -1;
    /// An entry of the list that is not in use. It is the index of a corner outside the map.
    static constexpr PaddedGrid::Index Nobody = 0;

    void layOutBits(const CellSet& tiles, const Shape& shape);
    void layOutList(std::int64_t capacity);
    void replace(BoardChanges& changes, PaddedGrid::Index old, PaddedGrid::Index wanted) const;

    int read(const BoardChanges& changes, unsigned bit, int width) const
    {
        const std::uint64_t word = changes[bit / BitsInAWord] ^ m_atFirst[bit / BitsInAWord];
        return static_cast<int>(word >> bit % BitsInAWord) & ((1 << width) - 1);
    }
    void write(BoardChanges& changes, unsigned bit, int width, int value) const;

    PaddedGrid m_grid;
    int m_endBit = 0;
    /// What the bits would be at the start. A state keeps only how they differ from that.
    BoardChanges m_atFirst{};
    /// With a bit for each cell: its number, by the cell's index.
    std::vector<std::int16_t> m_bitOfCell;
    /// With a list: the first bit of each entry, and how many it has. An entry is a cell's index.
    std::vector<int> m_entries;
    int m_width = 0;
};

} // namespace mazewright
