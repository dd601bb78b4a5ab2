#include "core/analysis/routes/estimate.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/base/cancellation.h"

#include <cstdlib>
#include <deque>
#include <vector>

namespace mazewright {

namespace {

/// Goes backwards from the exit. A free step joins the front of the queue, which keeps the queue in order.
Distances stepsWithFreeShortcuts(const TileMap& map, const std::stop_token& stop)
{
    const PaddedGrid& grid = map.openCells().grid();
    std::vector<int> steps(grid.length(), Distances::Unreached);
    steps[grid.indexOf(map.exit())] = 0;
    std::deque<Cell> queue{map.exit()};
    while (!queue.empty()) {
        throwIfCancelled(stop);
        const Cell cell = queue.front();
        queue.pop_front();
        const auto offer = [&](Cell before, bool isFree) {
            const int offered = steps[grid.indexOf(cell)] + (isFree ? 0 : 1);
            int& known = steps[grid.indexOf(before)];
            if (known == Distances::Unreached || offered < known) {
                known = offered;
                queue.insert(isFree ? queue.begin() : queue.end(), before);
            }
        };
        const TileKind kind = map.tileAt(cell).kind;
        if (kind == TileKind::Portal) {
            offer(map.twinOf(cell), true);
        }
        for (const Direction side : AllDirections) {
            if (const Cell before = neighbour(cell, side); map.size().contains(before)) {
                offer(before, kind == TileKind::Ice);
            }
        }
    }
    return {grid, std::move(steps)};
}

} // namespace

int manhattanDistance(Cell from, Cell to)
{
    return std::abs(from.row - to.row) + std::abs(from.col - to.col);
}

bool hasShortcuts(const TileMap& map)
{
    return map.has(TileKind::Ice) || map.has(TileKind::Portal);
}

Estimate::Estimate(const TileMap& map, const std::stop_token& stop)
    : m_exit(map.exit()), m_isKnown(suitsFloods(map))
{
    if (m_isKnown && hasShortcuts(map)) {
        m_steps = stepsWithFreeShortcuts(map, stop);
    }
}

int Estimate::from(Cell cell) const
{
    if (!m_isKnown) {
        return 0;
    }
    return m_steps ? m_steps->at(cell).value_or(0) : manhattanDistance(cell, m_exit);
}

} // namespace mazewright
