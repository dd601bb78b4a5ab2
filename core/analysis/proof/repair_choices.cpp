#include "core/analysis/proof/repair_choices.h"

#include "core/analysis/plain/plain_map.h"
#include "core/analysis/proof/repair.h"
#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/guide.h"
#include "core/analysis/states/cheapest_win.h"
#include "core/base/cancellation.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"
#include "core/map/tile_map.h"

#include <algorithm>
#include <limits>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

namespace mazewright {

namespace {

/// For each cell, the way from an origin through the fewest walls, and of those the shortest.
class Tunnels {
public:
    using Index = PaddedGrid::Index;

    struct Way {
        /// The cell's own included.
        int walls = std::numeric_limits<int>::max();
        int moves = 0;
        Index from = 0;
    };

    Tunnels(const TileMap& map, Cell origin, int mostWalls, const std::stop_token& stop)
        : m_open(map.openCells()), m_ways(m_open.grid().length())
    {
        const PaddedGrid& grid = m_open.grid();
        using Entry = std::tuple<int, int, Index>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        m_ways[grid.indexOf(origin)] = {0, 0, grid.indexOf(origin)};
        for (queue.emplace(0, 0, grid.indexOf(origin)); !queue.empty();) {
            throwIfCancelled(stop);
            const auto [walls, moves, cell] = queue.top();
            queue.pop();
            for (const Index step : grid.steps()) {
                // What a cell costs does not depend on the side that it is entered from, so the first way is
                // the best.
                const Index next = cell + step;
                const int wallsThen = walls + (m_open.bytes()[next] == 0 ? 1 : 0);
                if (m_ways[next].from == 0 && wallsThen <= mostWalls &&
                    map.size().contains(grid.cellAt(next))) {
                    m_ways[next] = {wallsThen, moves + 1, cell};
                    queue.emplace(wallsThen, moves + 1, next);
                }
            }
        }
    }

    const Way& to(Index cell) const { return m_ways[cell]; }

    void addWallsBefore(Index cell, std::vector<Cell>& walls) const
    {
        for (Index before = m_ways[cell].from; m_ways[before].walls > 0; before = m_ways[before].from) {
            if (m_open.bytes()[before] == 0) {
                walls.push_back(m_open.grid().cellAt(before));
            }
        }
    }

private:
    CellSet m_open;
    std::vector<Way> m_ways;
};

/// Each wall that some smallest repair opens stands for the shortest such repair.
std::vector<Repair> plainRepairs(const TileMap& map, int fewestWalls, const std::stop_token& stop)
{
    const PaddedGrid& grid = map.openCells().grid();
    const Tunnels fromStart(map, map.start(), fewestWalls, stop);
    const Tunnels fromExit(map, map.exit(), fewestWalls, stop);
    std::vector<std::pair<int, PaddedGrid::Index>> places;
    for (PaddedGrid::Index index = 0; index < grid.length(); ++index) {
        if (map.openCells().bytes()[index] == 0 &&
            fromStart.to(index).walls - 1 == fewestWalls - fromExit.to(index).walls) {
            places.emplace_back(fromStart.to(index).moves + fromExit.to(index).moves, index);
        }
    }
    std::ranges::stable_sort(places, std::greater<>(), &std::pair<int, PaddedGrid::Index>::first);

    std::vector<Repair> repairs;
    for (auto place = places.begin(); place != places.end() && repairs.size() < MaxRepairs; ++place) {
        throwIfCancelled(stop);
        Repair repair{{grid.cellAt(place->second)}, place->first};
        fromStart.addWallsBefore(place->second, repair.walls);
        fromExit.addWallsBefore(place->second, repair.walls);
        std::ranges::sort(repair.walls);
        if (std::ranges::count(repairs, repair.walls, &Repair::walls) == 0) {
            repairs.push_back(std::move(repair));
        }
    }
    return repairs;
}

Repair measuredRepair(const TileMap& map, const std::vector<Cell>& walls, const std::stop_token& stop)
{
    const TileMap repaired = map.with(walls, symbols::Floor);
    if (!repaired.isFixedBoard()) {
        return {walls, std::ssize(searchForWin(repaired, {map.start()}, {}, stop).solution.route)};
    }
    return {walls, Guide(repaired, stop).movesFrom({map.start()}).value_or(0)};
}

} // namespace

std::vector<Repair> repairChoicesFor(const Report& report, const std::stop_token& stop)
{
    const std::vector<Cell> first = repairFor(report, stop);
    if (first.empty()) {
        return {};
    }
    const TileMap& map = *report.tiles;
    if (isPlainMap(map) && map.size().cellCount() <= MaxCellsForRepairChoices) {
        return plainRepairs(map, static_cast<int>(first.size()), stop);
    }
    std::vector<Repair> repairs;
    for (const Cell wall : first.size() == 1 ? singleWallRepairs(report, MaxStatesForSingleRepair, stop)
                                             : std::vector<Cell>()) {
        repairs.push_back(measuredRepair(map, {wall}, stop));
    }
    std::ranges::stable_sort(repairs, std::greater<>(), &Repair::moves);
    repairs.resize(std::min(repairs.size(), MaxRepairs));
    return repairs.empty() ? std::vector{measuredRepair(map, first, stop)} : repairs;
}

} // namespace mazewright
