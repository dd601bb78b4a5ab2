#include "core/analysis/repair.h"

#include "core/analysis/arrivals.h"

#include <deque>

namespace mazewright {
namespace {

/// Walls may be entered here, so the spare ring has to be closed by hand.
CellSet::Bytes closedRing(const PaddedGrid& grid)
{
    CellSet::Bytes cameBy(grid.length(), arrivals::Closed);
    for (int row = 0; row < grid.size().rows; ++row) {
        std::fill_n(cameBy.begin() + grid.indexOf({row, 0}), grid.size().cols, arrivals::Unseen);
    }
    return cameBy;
}

} // namespace

std::vector<Cell> repairFor(const Report& report, const std::stop_token& stop)
{
    if (report.verdictOf(Check::Reachable) != Verdict::Failed) {
        return {};
    }
    const PaddedGrid& grid = report.open.grid();
    const CellSet::Bytes& open = report.open.bytes();
    const auto steps = grid.steps();
    const PaddedGrid::Index start = grid.indexOf(*report.start);
    const PaddedGrid::Index exit = grid.indexOf(*report.exit);

    // Breadth first by walls opened: all that is free to reach is flooded before the next wall is tried.
    CellSet::Bytes cameBy = closedRing(grid);
    cameBy[start] = arrivals::Closed;
    std::deque<PaddedGrid::Index> free{start};
    std::deque<PaddedGrid::Index> behindAWall;
    while (cameBy[exit] == arrivals::Unseen) {
        if (stop.stop_requested()) {
            return {};
        }
        if (free.empty()) {
            free.swap(behindAWall);
        }
        const PaddedGrid::Index index = free.front();
        free.pop_front();
        for (std::uint8_t direction = 0; direction < steps.size(); ++direction) {
            if (const PaddedGrid::Index next = index + steps[direction]; cameBy[next] == arrivals::Unseen) {
                cameBy[next] = arrivals::FirstDirection + direction;
                (open[next] != 0 ? free : behindAWall).push_back(next);
            }
        }
    }

    std::vector<Cell> walls;
    for (PaddedGrid::Index index = exit; index != start;
         index -= steps[cameBy[index] - arrivals::FirstDirection]) {
        if (open[index] == 0) {
            walls.push_back(grid.cellAt(index));
        }
    }
    std::ranges::sort(walls);
    return walls;
}

} // namespace mazewright
