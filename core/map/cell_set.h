#pragma once

#include "core/map/cell.h"

#include <memory>
#include <vector>

namespace mazewright {

/// Numbers the cells of a map with a spare ring around it, so that a search needs no bounds checks.
class PaddedGrid {
public:
    using Index = std::int32_t;

    explicit PaddedGrid(Size size = {}) : m_size(size) {}

    Size size() const { return m_size; }
    Index length() const { return (m_size.rows + 2) * stride(); }
    Index indexOf(Cell cell) const { return (cell.row + 1) * stride() + cell.col + 1; }
    Cell cellAt(Index index) const { return {index / stride() - 1, index % stride() - 1}; }
    /// What a step adds to an index, by the number of its direction.
    std::array<Index, 4> steps() const { return {-1, -stride(), 1, stride()}; }

private:
    Index stride() const { return m_size.cols + 2; }

    Size m_size;
};

/// An immutable set of a map's cells, at a byte a cell. Copies share the bytes.
class CellSet {
public:
    using Bytes = std::vector<std::uint8_t>;

    CellSet() : CellSet(PaddedGrid(), Bytes(PaddedGrid().length())) {}
    /// A cell is a member if its byte is not zero. The spare ring must be zero.
    CellSet(PaddedGrid grid, Bytes bytes);
    static CellSet of(Size size, const std::vector<Cell>& cells);

    const PaddedGrid& grid() const { return m_grid; }
    Size size() const { return m_grid.size(); }
    const Bytes& bytes() const { return *m_bytes; }
    bool contains(Cell cell) const { return size().contains(cell) && bytes()[m_grid.indexOf(cell)] != 0; }

    /// Whether the two share their bytes, which takes no time to tell.
    bool isCopyOf(const CellSet& other) const { return m_bytes == other.m_bytes; }
    std::int64_t count() const;
    /// The first `limit` members in reading order.
    std::vector<Cell> first(std::size_t limit) const;
    /// The members that are not in `other`, a set on the same grid.
    CellSet without(const CellSet& other) const;

private:
    PaddedGrid m_grid;
    std::shared_ptr<const Bytes> m_bytes;
};

} // namespace mazewright
