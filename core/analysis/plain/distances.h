#pragma once

#include "core/map/cell_set.h"

#include <optional>
#include <stop_token>

namespace mazewright {

/// The fewest moves from one cell to each other. It never changes, and copies share the numbers.
class Distances {
public:
    Distances(const CellSet& open, Cell origin, const std::stop_token& stop = {});

    static constexpr int Unreached = -1;
    /// From a search that is under way: a value for each index of the grid.
    Distances(PaddedGrid grid, std::vector<int> values);

    Size size() const { return m_grid.size(); }
    int furthest() const { return m_furthest; }
    /// Nothing where there is no route.
    std::optional<int> at(Cell cell) const
    {
        const int distance = size().contains(cell) ? (*m_values)[m_grid.indexOf(cell)] : Unreached;
        return distance == Unreached ? std::nullopt : std::optional(distance);
    }

private:
    PaddedGrid m_grid;
    std::shared_ptr<const std::vector<int>> m_values;
    int m_furthest = 0;
};

} // namespace mazewright
