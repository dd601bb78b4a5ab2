#include "core/map/cell_set.h"

#include <numeric>

namespace mazewright {

CellSet::CellSet(PaddedGrid grid, Bytes bytes)
    : m_grid(grid), m_bytes(std::make_shared<const Bytes>(std::move(bytes)))
{
}

CellSet CellSet::of(Size size, const std::vector<Cell>& cells)
{
    const PaddedGrid grid(size);
    Bytes bytes(grid.length());
    for (const Cell cell : cells) {
        bytes[grid.indexOf(cell)] = 1;
    }
    return {grid, std::move(bytes)};
}

std::int64_t CellSet::count() const
{
    // In 32 bits, which hold any map and let the compiler add many bytes at a time.
    return std::accumulate(bytes().begin(), bytes().end(), 0U,
                           [](unsigned sum, std::uint8_t byte) { return sum + (byte != 0 ? 1 : 0); });
}

std::vector<Cell> CellSet::first(std::size_t limit) const
{
    std::vector<Cell> cells;
    for (PaddedGrid::Index index = 0; index < m_grid.length() && cells.size() < limit; ++index) {
        if (bytes()[index] != 0) {
            cells.push_back(m_grid.cellAt(index));
        }
    }
    return cells;
}

CellSet CellSet::without(const CellSet& other) const
{
    Bytes rest = bytes();
    const std::uint8_t* const theirs = other.bytes().data();
    std::uint8_t* const mine = rest.data();
    for (std::size_t index = 0, end = rest.size(); index < end; ++index) {
        mine[index] &= theirs[index] == 0 ? 0xFF : 0;
    }
    return {m_grid, std::move(rest)};
}

} // namespace mazewright
