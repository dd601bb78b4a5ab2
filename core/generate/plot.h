#pragma once

#include "core/base/cancellation.h"
#include "core/map/cell_set.h"
#include "core/map/draft.h"

#include <stop_token>

namespace mazewright {

/// The ground that a generator carves: all wall at first, inside a ring that cannot be carved.
class Plot {
public:
    using Index = PaddedGrid::Index;

    Plot(Size size, std::stop_token stop);

    const PaddedGrid& grid() const { return m_grid; }
    bool isWall(Index index) const { return m_cells[index] == Wall; }
    bool isOpen(Index index) const { return m_cells[index] == Open; }
    void open(Index index) { m_cells[index] = Open; }
    void close(Index index) { m_cells[index] = Wall; }
    int openNeighbours(Index index) const;
    /// For the loops of a carver.
    void throwIfCancelled() const { mazewright::throwIfCancelled(m_stop); }

    /// With the start at the top left and the exit at the bottom right.
    Draft toDraft() const;

private:
    static constexpr char Wall = '#';
    static constexpr char Open = '.';
    static constexpr char Outside = ' ';

    PaddedGrid m_grid;
    std::string m_cells;
    std::stop_token m_stop;
};

} // namespace mazewright
