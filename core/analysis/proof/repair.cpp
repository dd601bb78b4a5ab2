#include "core/analysis/proof/repair.h"

#include "core/analysis/plain/arrivals.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/proof/cause.h"
#include "core/analysis/proof/level_repair.h"
#include "core/analysis/proof/prover.h"
#include "core/base/cancellation.h"
#include "core/map/tile_map.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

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

/// The fewest walls that separate the start from `goal`, with every piece taken as floor.
std::vector<Cell> wallsBetween(const TileMap& map, Cell goal, const std::stop_token& stop)
{
    const PaddedGrid& grid = map.openCells().grid();
    const CellSet::Bytes& open = map.openCells().bytes();
    const auto steps = grid.steps();
    const PaddedGrid::Index start = grid.indexOf(map.start());
    const PaddedGrid::Index exit = grid.indexOf(goal);

    // Breadth first by walls opened: all that is free to reach is flooded before the next wall is tried.
    CellSet::Bytes cameBy = closedRing(grid);
    cameBy[start] = arrivals::Closed;
    std::deque<PaddedGrid::Index> free{start};
    std::deque<PaddedGrid::Index> behindAWall;
    while (cameBy[exit] == arrivals::Unseen) {
        throwIfCancelled(stop);
        if (free.empty()) {
            free.swap(behindAWall);
        }
        const PaddedGrid::Index index = free.front();
        free.pop_front();
        for (std::uint8_t direction = 0; direction < steps.size(); ++direction) {
            if (const PaddedGrid::Index next = index + steps[direction]; cameBy[next] == arrivals::Unseen) {
                cameBy[next] = arrivals::FirstDirection + direction;
                std::deque<PaddedGrid::Index>& queue = open[next] != 0 ? free : behindAWall;
                queue.push_back(next);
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

Trials trialsForRepair(const std::stop_token& stop)
{
    return {ProofLimit / 2, ProofLimit / 16, stop};
}

/// The walls before what is to blame and before the exit, which may or may not be enough.
std::vector<Cell> likelyWallsFor(const TileMap& map, const Cause& cause, const std::stop_token& stop)
{
    std::vector<Cell> walls = wallsBetween(map, map.exit(), stop);
    if (cause.kind == Cause::Kind::GemOutOfReach || cause.kind == Cause::Kind::KeyOutOfReach) {
        for (const Cell item :
             std::span(cause.cells)
                 .first(cause.kind == Cause::Kind::GemOutOfReach ? cause.cells.size() : 1)) {
            std::ranges::copy(wallsBetween(map.with(walls, symbols::Floor), item, stop),
                              std::back_inserter(walls));
        }
    }
    return walls;
}

} // namespace

std::vector<Cell> repairFor(const Report& report, const std::stop_token& stop)
{
    if (!report.tiles || report.maze) {
        return {};
    }
    const TileMap& map = *report.tiles;
    if (isPlainMap(map)) {
        return wallsBetween(map, map.exit(), stop);
    }
    std::vector<Cell> single = singleWallRepairs(report, 1, stop);
    if (single.empty() && !map.isFixedBoard()) {
        std::vector<Cell> walls = likelyWallsFor(map, report.problems.front().cause, stop);
        std::ranges::sort(walls);
        const bool helps =
            !walls.empty() && trialsForRepair(stop).search(map.with(walls, symbols::Floor)).isWon();
        return helps ? walls : std::vector<Cell>();
    }
    if (!single.empty() || proofWork(map) > MaxWorkForCause) {
        return single;
    }
    return repairLevel(map, likelyWallsFor(map, report.problems.front().cause, stop), stop);
}

std::vector<Cell> singleWallRepairs(const Report& report, std::size_t limit, const std::stop_token& stop)
{
    const TileMap& map = *report.tiles;
    const bool isSmall = !map.isFixedBoard() || map.stateCount() <= MaxStatesForSingleRepair;
    const std::int64_t cells = isSmall ? map.size().cellCount() : 0;
    Trials trials = trialsForRepair(stop);
    const auto wins = [&](const TileMap& opened) {
        return map.isFixedBoard() ? isWinnable(opened, stop) : trials.search(opened).isWon();
    };
    std::vector<Cell> walls;
    for (int number = 0; number < cells && walls.size() < limit && !trials.isSpent(); ++number) {
        throwIfCancelled(stop);

        const Cell cell = map.size().cellAt(number);
        if (!map.isOpen(cell) && isAimedAt(map, cell, report.reached) &&
            wins(map.with({cell}, symbols::Floor))) {
            walls.push_back(cell);
        }
    }
    return walls;
}

} // namespace mazewright
