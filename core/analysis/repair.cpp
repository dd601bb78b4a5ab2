#include "core/analysis/repair.h"

#include <deque>

namespace mazewright {
namespace {

// An arrival is one of these, or FirstDirection plus the number of the direction that led to the cell.
constexpr std::uint8_t Unseen = 0;
constexpr std::uint8_t Closed = 1;
constexpr std::uint8_t FirstDirection = 2;

/// Walls may be entered here, so the spare ring has to be closed by hand.
CellSet::Bytes closedRing(const PaddedGrid& grid)
{
    CellSet::Bytes arrivals(grid.length(), Closed);
    for (int row = 0; row < grid.size().rows; ++row) {
        std::fill_n(arrivals.begin() + grid.indexOf({row, 0}), grid.size().cols, Unseen);
    }
    return arrivals;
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
    CellSet::Bytes arrivals = closedRing(grid);
    arrivals[start] = Closed;
    std::deque<PaddedGrid::Index> free{start};
    std::deque<PaddedGrid::Index> behindAWall;
    while (arrivals[exit] == Unseen) {
        if (stop.stop_requested()) {
            return {};
        }
        if (free.empty()) {
            free.swap(behindAWall);
        }
        const PaddedGrid::Index index = free.front();
        free.pop_front();
        for (std::uint8_t direction = 0; direction < steps.size(); ++direction) {
            if (const PaddedGrid::Index next = index + steps[direction]; arrivals[next] == Unseen) {
                arrivals[next] = FirstDirection + direction;
                (open[next] != 0 ? free : behindAWall).push_back(next);
            }
        }
    }

    std::vector<Cell> walls;
    for (PaddedGrid::Index index = exit; index != start; index -= steps[arrivals[index] - FirstDirection]) {
        if (open[index] == 0) {
            walls.push_back(grid.cellAt(index));
        }
    }
    std::ranges::sort(walls);
    return walls;
}

} // namespace mazewright
