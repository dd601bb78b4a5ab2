#include "core/map/packed_cells.h"

#include <bit>
#include <cassert>

namespace mazewright {

PackedCells::PackedCells(const CellSet& tiles, const Shape& shape, int firstBit)
    : m_grid(tiles.grid()),
      m_endBit(firstBit),
      m_width(static_cast<int>(std::bit_width(static_cast<unsigned>(m_grid.length()))))
{
    if (shape.capacity == 0 || shape.candidates == 0) {
        return;
    }
    // Single bits are quicker to look up, so a list has to save more than a part of one word.
    if (shape.capacity > 1 &&
        shape.candidates <= std::max<std::int64_t>(shape.capacity * m_width, BitsInAWord - 1)) {
        layOutBits(tiles, shape);
    } else {
        layOutList(shape.capacity);
    }
    if (m_endBit > MaxBoardBits) {
        m_entries.clear();
        return;
    }
    BoardChanges atFirst{};
    for (const Cell cell : shape.atFirst) {
        insert(atFirst, cell);
    }
    m_atFirst = atFirst;
}

void PackedCells::layOutBits(const CellSet& tiles, const Shape& shape)
{
    int bit = m_endBit;
    m_endBit += static_cast<int>(shape.candidates);
    if (m_endBit > MaxBoardBits) {
        return;
    }
    m_bitOfCell.assign(m_grid.length(), NoBit);
    for (PaddedGrid::Index index = 0; index < m_grid.length(); ++index) {
        if (shape.isCandidate(Tiles[tiles.bytes()[index]])) {
            m_bitOfCell[index] = static_cast<std::int16_t>(bit);
            ++bit;
        }
    }
    assert(bit == m_endBit);
}

void PackedCells::layOutList(std::int64_t capacity)
{
    while (std::ssize(m_entries) < capacity && m_endBit <= MaxBoardBits) {
        // An entry never lies in two words.
        if (const int room = BitsInAWord - m_endBit % BitsInAWord; room < m_width) {
            m_endBit += room;
        }
        m_entries.push_back(m_endBit);
        m_endBit += m_width;
    }
}

std::vector<Cell> PackedCells::cells(const BoardChanges& changes) const
{
    std::vector<Cell> members;
    for (PaddedGrid::Index index = 0; index < std::ssize(m_bitOfCell); ++index) {
        if (m_bitOfCell[index] != NoBit && read(changes, m_bitOfCell[index], 1) != 0) {
            members.push_back(m_grid.cellAt(index));
        }
    }
    for (const int bit : m_entries) {
        if (const PaddedGrid::Index index = read(changes, bit, m_width); index != Nobody) {
            members.push_back(m_grid.cellAt(index));
        }
    }
    return members;
}

void PackedCells::replace(BoardChanges& changes, PaddedGrid::Index old, PaddedGrid::Index wanted) const
{
    if (!m_bitOfCell.empty()) {
        if (old != Nobody) {
            write(changes, m_bitOfCell[old], 1, 0);
        }
        if (wanted != Nobody) {
            assert(m_bitOfCell[wanted] != NoBit);
            write(changes, m_bitOfCell[wanted], 1, 1);
        }
        return;
    }

    // The list stays sorted, so that the same members always give the same bits.
    const auto entryAt = [&](std::size_t place) { return read(changes, m_entries[place], m_width); };
    std::size_t place = 0;
    while (entryAt(place) != old) {
        ++place;
        assert(place < m_entries.size());
    }
    for (; place > 0 && entryAt(place - 1) > wanted; --place) {
        write(changes, m_entries[place], m_width, entryAt(place - 1));
    }
    for (; place + 1 < m_entries.size() && entryAt(place + 1) < wanted; ++place) {
        write(changes, m_entries[place], m_width, entryAt(place + 1));
    }
    write(changes, m_entries[place], m_width, wanted);
}

void PackedCells::write(BoardChanges& changes, unsigned bit, int width, int value) const
{
    const auto difference = static_cast<std::uint64_t>(read(changes, bit, width) ^ value);
    changes[bit / BitsInAWord] ^= difference << bit % BitsInAWord;
}

} // namespace mazewright
