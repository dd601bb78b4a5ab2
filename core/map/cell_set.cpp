#include "core/map/cell_set.h"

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
    return std::ssize(bytes()) - std::ranges::count(bytes(), 0);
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
    Bytes rest(bytes().size());
    std::ranges::transform(bytes(), other.bytes(), rest.begin(), [](std::uint8_t mine, std::uint8_t theirs) {
        return (mine != 0) & (theirs == 0);
    });
    return {m_grid, std::move(rest)};
}

} // namespace mazewright
