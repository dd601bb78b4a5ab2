#include "core/analysis/plain/distances.h"

#include "core/analysis/plain/cell_search.h"
#include "core/base/cancellation.h"

namespace mazewright {

Distances::Distances(const CellSet& open, Cell origin, const std::stop_token& stop) : m_grid(open.grid())
{
    std::vector<int> values(m_grid.length(), Unreached);
    for (CellSearch search(open, origin); !search.isFinished();) {
        throwIfCancelled(stop);
        const Cell cell = search.step();
        const std::optional<Direction> back = search.wayBack(cell);
        m_furthest = back ? values[m_grid.indexOf(neighbour(cell, *back))] + 1 : 0;
        values[m_grid.indexOf(cell)] = m_furthest;
    }
    m_values = std::make_shared<const std::vector<int>>(std::move(values));
}

Distances::Distances(PaddedGrid grid, std::vector<int> values)
    : m_grid(grid),
      m_values(std::make_shared<const std::vector<int>>(std::move(values))),
      m_furthest(std::ranges::max(*m_values))
{
}

} // namespace mazewright
