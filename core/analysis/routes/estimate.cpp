#include "core/analysis/routes/estimate.h"

#include "core/analysis/states/cost_queue.h"
#include "core/map/transition.h"

#include <algorithm>
#include <cstdlib>

namespace mazewright {

namespace {

/// Goes backwards from the exit. A free step may improve a cell that has been visited, which is then visited
/// again.
std::vector<Cost> costsThroughEverything(const TileMap& map, const std::stop_token& stop)
{
    constexpr Cost Unreached = -1;
    const Size size = map.size();
    const Movement& movement = map.movement();
    std::vector<Cost> costs(size.cellCount(), Unreached);
    CostQueue<Cell> queue;
    const auto offer = [&](Cell cell, Cost offered) {
        if (Cost& known = costs[size.indexOf(cell)]; known == Unreached || offered < known) {
            known = offered;
            queue.push(offered.roundedDown(), cell);
        }
    };
    offer(map.exit(), 0);
    queue.drain(stop, [&](std::int64_t, Cell cell) {
        const Cost here = costs[size.indexOf(cell)];
        if (map.tileAt(cell).kind == TileKind::Portal) {
            offer(map.twinOf(cell), here);
        }
        const bool isFree = mayBeSlippery(map, cell);
        for (const Action step : movement.steps()) {
            if (const Cell before = movement.landingOf(cell, opposite(step), size); size.contains(before)) {
                offer(before, isFree ? here : here + movement.costOf(step));
            }
        }
    });
    // From some cells no steps lead to the exit, so any estimate is safe there. A high one leaves them till
    // last.
    std::ranges::replace(costs, Unreached, std::ranges::max(costs));
    return costs;
}

} // namespace

int manhattanDistance(Cell from, Cell to)
{
    return std::abs(from.row - to.row) + std::abs(from.col - to.col);
}

bool hasShortcuts(const TileMap& map)
{
    return map.has(TileKind::Ice) || map.has(TileKind::Portal) || map.movement().has(MovementOption::Slide);
}

Estimate::Estimate(const TileMap& map, const std::stop_token& stop) : m_size(map.size()), m_exit(map.exit())
{
    if (hasShortcuts(map) || !map.movement().isWalking()) {
        m_costs = costsThroughEverything(map, stop);
    }
}

Cost Estimate::from(Cell cell) const
{

    return m_costs.empty() ? manhattanDistance(cell, m_exit) : m_costs[m_size.indexOf(cell)];
}

} // namespace mazewright
