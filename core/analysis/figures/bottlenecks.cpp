#include "core/analysis/figures/bottlenecks.h"

#include "core/analysis/floods/fixed_board.h"
#include "core/analysis/plain/plain_map.h"
#include "core/analysis/proof/prover.h"
#include "core/base/cancellation.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace mazewright {

namespace {

// Only a cell of this route can be on every route, and it is unless a detour leaves the route before it and
// rejoins after it. One pass along the route floods each detour once, and notes how far ahead any has led.
CellSet chokePointsOf(const Maze& maze, const std::vector<Cell>& route, const Distances& fromStart,
                      const std::stop_token& stop)
{
    const PaddedGrid& grid = maze.openCells().grid();
    const CellSet routeCells = CellSet::of(maze.size(), route);
    const CellSet::Bytes& onRoute = routeCells.bytes();
    CellSet::Bytes unflooded = maze.openCells().bytes();
    CellSet::Bytes chokePoints(grid.length());
    std::vector<PaddedGrid::Index> pending;
    int furthest = 0;
    for (int along = 0; along + 1 < std::ssize(route); ++along) {
        pending.push_back(grid.indexOf(route[along]));
        chokePoints[pending.back()] = along > 0 && furthest <= along ? 1 : 0;
        while (!pending.empty()) {
            throwIfCancelled(stop);
            const PaddedGrid::Index index = pending.back();
            pending.pop_back();
            for (const PaddedGrid::Index offset : grid.steps()) {
                const PaddedGrid::Index next = index + offset;
                if (onRoute[next] != 0) {
                    furthest = std::max(furthest, fromStart.at(grid.cellAt(next)).value_or(0));
                } else if (unflooded[next] != 0) {
                    unflooded[next] = 0;
                    pending.push_back(next);
                }
            }
        }
    }
    return {grid, std::move(chokePoints)};
}

/// Plain floor with two open neighbours, which are plain floor too. Nothing is gained by turning back on it.
bool isInCorridor(const Maze& maze, Cell cell)
{
    int ways = 0;
    for (const Direction side : AllDirections) {
        const Cell next = neighbour(cell, side);
        if (maze.isOpen(next) && maze.symbolAt(next) != symbols::Floor) {
            return false;
        }
        ways += maze.isOpen(next) ? 1 : 0;
    }
    return ways == 2 && maze.symbolAt(cell) == symbols::Floor;
}

/// The route's cells, each once and without the markers. Those of one corridor stand together, as a win needs
/// all of them or none.
std::vector<std::vector<Cell>> stretchesOf(const Maze& maze, const std::vector<Cell>& route)
{
    std::vector<std::vector<Cell>> stretches;
    std::vector<bool> isListed(maze.size().cellCount());
    bool isCorridorOpen = false;
    for (const Cell cell : route) {
        const int number = maze.size().indexOf(cell);
        if (isListed[number] || isMarker(maze.symbolAt(cell))) {
            isCorridorOpen = false;
            continue;
        }
        isListed[number] = true;
        const bool isCorridor = suitsFloods(maze) && isInCorridor(maze, cell);
        if (!isCorridor || !isCorridorOpen) {
            stretches.emplace_back();
        }
        stretches.back().push_back(cell);
        isCorridorOpen = isCorridor;
    }
    return stretches;
}

/// Whether a wall on the cell would do more than keep the player out of it.
bool wallChangesOtherMoves(const Maze& maze, Cell cell)
{
    const TileKind kind = maze.tileAt(cell).kind;
    return !suitsFloods(maze) || kind == TileKind::Gem || kind == TileKind::Portal ||
           std::ranges::any_of(AllDirections, [&](Direction side) {
               return maze.tileAt(neighbour(cell, side)).kind == TileKind::Ice;
           });
}

/// The route avoids every other cell, so only its own need trying.
std::optional<Bottlenecks> triedBottlenecksOf(const Maze& maze, const std::vector<Cell>& route,
                                              std::int64_t work, const std::stop_token& stop)
{
    constexpr std::int64_t MaxWork = 8'000'000;
    const std::vector<std::vector<Cell>> stretches = stretchesOf(maze, route);
    if (std::ssize(stretches) * work > MaxWork) {
        return std::nullopt;
    }
    std::vector<Cell> firstCells;
    for (const std::vector<Cell>& stretch : stretches) {
        firstCells.push_back(stretch.front());
    }
    const CellSet unavoidable = CellSet::of(maze.size(), unavoidableAmong(maze, firstCells, stop));

    std::vector<Cell> mustPass;
    std::vector<Cell> chokePoints;
    for (const std::vector<Cell>& stretch : stretches) {
        const Cell cell = stretch.front();
        if (!unavoidable.contains(cell)) {
            continue;
        }
        mustPass.insert(mustPass.end(), stretch.begin(), stretch.end());
        if (!wallChangesOtherMoves(maze, cell) || !isWinnable(maze.with({cell}, symbols::Wall), stop)) {
            chokePoints.insert(chokePoints.end(), stretch.begin(), stretch.end());
        }
    }
    return Bottlenecks{CellSet::of(maze.size(), mustPass), CellSet::of(maze.size(), chokePoints)};
}

} // namespace

std::optional<Bottlenecks> bottlenecksOf(const Maze& maze, const std::vector<Cell>& route,
                                         const Distances& fromStart, std::int64_t work,
                                         const std::stop_token& stop)
{
    if (!isPlainMap(maze)) {
        return triedBottlenecksOf(maze, route, work, stop);
    }
    const CellSet cells = chokePointsOf(maze, route, fromStart, stop);
    return Bottlenecks{cells, cells};
}

} // namespace mazewright
