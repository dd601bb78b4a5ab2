#include "core/generate/grow.h"

#include "core/analysis/proof/validation.h"
#include "core/analysis/routes/solution.h"
#include "core/base/cancellation.h"
#include "core/base/disjoint_sets.h"
#include "core/base/random.h"
#include "core/edit/edits.h"
#include "core/generate/generator.h"
#include "core/generate/loops.h"
#include "core/generate/thicket.h"
#include "core/generate/trunk.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"
#include "core/map/draft.h"
#include "core/map/maze.h"
#include "core/map/tiles.h"
#include "core/map/transition.h"
#include "core/rules/game.h"
#include "core/rules/names.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <iterator>
#include <optional>
#include <set>
#include <vector>

namespace mazewright {

namespace {

/// The cells of a route that wins and never touches itself.
Result<std::vector<Cell>, GrowError> cellsOfSolution(const Maze& maze, const Route& route)
{
    using enum GrowError::Kind;
    std::vector<Cell> cells{maze.start()};
    std::set<Cell> passed{maze.start()};
    Move move{.after = {maze.start()}};
    std::int64_t number = 0;
    for (const Action action : route) {
        if (move.ending != Ending::None) {
            return GrowError{move.ending == Ending::Win ? RouteGoesOn : RouteDoesNotWin, move, number};
        }
        move = transition(maze, move.after, action);
        ++number;
        if (!move.moved()) {
            return GrowError{RouteRefused, move, number};
        }
        for (const Cell cell : move.path()) {
            const bool touches = std::ranges::any_of(AllDirections, [&](Direction side) {
                return neighbour(cell, side) != cells.back() && passed.contains(neighbour(cell, side));
            });
            if (touches || !passed.insert(cell).second) {
                return GrowError{RouteTouchesItself, move, number};
            }
            cells.push_back(cell);
        }
    }
    if (move.ending != Ending::Win) {
        return GrowError{RouteDoesNotWin, move, number};
    }
    return cells;
}

/// What may change, what stays open, and what has to be joined.
struct Site {
    CellSet open;
    CellSet ground;
    Anchors anchors;
};

bool hasNeighbour(Cell cell, const std::function<bool(Cell)>& test)
{
    return std::ranges::any_of(AllDirections, [&](Direction side) { return test(neighbour(cell, side)); });
}

Site floorSite(const Report& report, const std::vector<Cell>& route, const std::optional<Area>& within)
{
    const Maze& maze = *report.maze;
    const PaddedGrid& grid = maze.openCells().grid();
    const Area area = within.value_or(Area::of(maze.size()));
    const CellSet onRoute = CellSet::of(maze.size(), route);
    const auto isOutside = [&](Cell cell) { return maze.isOpen(cell) && !area.contains(cell); };
    Anchors anchors;
    CellSet::Bytes ground(grid.length());
    for (int row = area.top; row < area.bottom; ++row) {
        for (Cell cell{row, area.left}; cell.col < area.right; ++cell.col) {
            if (onRoute.contains(cell) || (route.empty() && cell == maze.start())) {
                anchors.roots.push_back(grid.indexOf(cell));
            } else if (!(within ? maze.isOpen(cell) : report.reached.contains(cell))) {
                continue;
            } else if (maze.symbolAt(cell) != symbols::Floor || (within && hasNeighbour(cell, isOutside))) {
                anchors.targets.push_back(grid.indexOf(cell));
            } else {
                ground[grid.indexOf(cell)] = 1;
            }
        }
    }
    // A part that only a portal leads into is grown from that portal.
    std::ranges::stable_partition(anchors.targets, [&](Thicket::Index target) {
        return maze.tileAt(grid.cellAt(target)).kind == TileKind::Portal;
    });
    const CellSet free(grid, std::move(ground));
    return {maze.openCells().without(free), free, std::move(anchors)};
}

Site wallSite(const Report& report, const std::optional<Area>& within)
{
    const Maze& maze = *report.maze;
    const PaddedGrid& grid = maze.openCells().grid();
    const Area area = Area::of(maze.size()).grown(-1).intersected(within.value_or(Area::of(maze.size())));
    // Digging beside ice would lengthen a slide, and nobody walks on from a pit.
    const auto mustStayWalledIn = [&](Cell cell) {
        const TileKind kind = maze.tileAt(cell).kind;
        return maze.isOpen(cell) &&
               (!report.reached.contains(cell) || kind == TileKind::Ice || kind == TileKind::Pit);
    };
    Anchors anchors;
    CellSet::Bytes ground(grid.length());
    for (int row = 0; row < maze.size().rows; ++row) {
        for (Cell cell{row, 0}; cell.col < maze.size().cols; ++cell.col) {
            if (report.reached.contains(cell)) {
                anchors.roots.push_back(grid.indexOf(cell));
            }
            ground[grid.indexOf(cell)] =
                area.contains(cell) && !maze.isOpen(cell) && !hasNeighbour(cell, mustStayWalledIn);
        }
    }
    return {maze.openCells(), CellSet(grid, std::move(ground)), std::move(anchors)};
}

/// A room of the lattice that fits the ground best, and on which most of what is open already lies.
Cell bestRoomFor(const Site& site)
{
    const PaddedGrid& grid = site.open.grid();
    std::array<std::int64_t, 4> merits{};
    const auto latticeOf = [&](Thicket::Index index) {
        return grid.cellAt(index).row % 2 * 2 + grid.cellAt(index).col % 2;
    };
    for (Thicket::Index index = 0; index < grid.length(); ++index) {
        if (site.ground.bytes()[index] != 0) {
            ++merits[latticeOf(index)];
        }
    }
    for (const auto* cells : {&site.anchors.roots, &site.anchors.targets}) {
        for (const Thicket::Index index : *cells) {
            // On the opposite lattice it would stand where walls cross, and spoil the rooms around it.
            merits[latticeOf(index)] += 2;
            merits[3 - latticeOf(index)] -= 4;
        }
    }
    const auto best = static_cast<int>(std::ranges::max_element(merits) - merits.begin());
    return {best / 2, best % 2};
}

/// Links - cells + parts.
std::int64_t loopsIn(const CellSet& open)
{
    const PaddedGrid& grid = open.grid();
    DisjointSets parts(grid.length());
    std::int64_t loops = 0;
    for (Thicket::Index index = 0; index < grid.length(); ++index) {
        for (const Direction side : {Direction::Right, Direction::Down}) {
            const Thicket::Index next = index + grid.steps()[numberOf(side)];
            loops += open.bytes()[index] != 0 && open.bytes()[next] != 0 && !parts.join(index, next) ? 1 : 0;
        }
    }
    return loops;
}

struct Attempt {
    Grown grown;
    /// Pieces can lie so that the ways to them touch.
    bool hasUnwantedLoop = false;
};

Attempt attemptOn(const Site& site, Cell room, const Draft& draft, const Maze& maze, const Growth& growth,
                  Random& random, const std::stop_token& stop)
{
    Thicket thicket(site.open, site.ground, room);
    std::vector<Thicket::Index> trunk = growTrunk(thicket, site.anchors, maze, random, stop);
    for (const auto* cells : {&site.anchors.roots, &site.anchors.targets}) {
        // Nobody would get to see a branch behind the exit.
        std::ranges::copy_if(*cells, std::back_inserter(trunk), [&](Thicket::Index index) {
            const Cell cell = thicket.grid().cellAt(index);
            return cell != maze.exit() && maze.tileAt(cell).kind != TileKind::Pit;
        });
    }
    thicket.branchFrom(std::move(trunk), random, stop);

    const CellSet open = thicket.openCells();
    Draft result = paintedRegion(paintedRegion(draft, site.ground, symbols::Wall), open.without(site.open),
                                 symbols::Floor);
    bool hasDeadEnd = false;
    for (Thicket::Index index = 0; index < open.grid().length() && !hasDeadEnd; ++index) {
        hasDeadEnd =
            thicket.isOpen(index) && site.ground.bytes()[index] != 0 && thicket.openNeighbours(index) == 1;
    }
    const bool isCramped = !hasDeadEnd || result == draft;
    if (growth.loops > 0) {
        const auto ends =
            growth.route.empty() ? std::nullopt : std::optional(std::array{maze.start(), maze.exit()});
        result =
            painted(result, loopsFor(open, site.ground, growth.loops, ends, random, stop), symbols::Floor);
    }
    return {{std::move(result), isCramped},
            maze.hasPieces() && !growth.within && loopsIn(open) > loopsIn(site.open)};
}

} // namespace

std::optional<GrowError> whyNotGrow(const Draft& draft)
{
    if (!draft.movement().isWalking()) {
        return GrowError{GrowError::Kind::NotWalking};
    }
    return draft.changesBoard() ? std::optional(GrowError{GrowError::Kind::ChangingBoard}) : std::nullopt;
}

Result<Grown, GrowError> grow(const Draft& draft, const Report& report, const Growth& growth,
                              const std::stop_token& stop)
{
    const Maze& maze = *report.maze;
    if (const std::optional<GrowError> refusal = whyNotGrow(draft)) {
        return *refusal;
    }
    const auto route = growth.route.empty() ? std::vector<Cell>() : cellsOfSolution(maze, growth.route);
    if (!route) {
        return route.error();
    }
    const Site site = growth.into == GrowInto::Floor ? floorSite(report, *route, growth.within)
                                                     : wallSite(report, growth.within);
    Random random(growth.seed);
    const Cell bestRoom = bestRoomFor(site);
    std::optional<Grown> withALoop;
    for (int attempts = 0; attempts < GeneratorAttempts; ++attempts) {
        throwIfCancelled(stop);
        // Pieces may lie badly on the best lattice, so the other three get their turn.
        constexpr int AttemptsOnALattice = 6;
        const int shift = attempts / AttemptsOnALattice;
        Attempt attempt = attemptOn(site, {bestRoom.row + shift / 2, bestRoom.col + shift}, draft, maze,
                                    growth, random, stop);
        if (attempt.hasUnwantedLoop && withALoop) {
            continue;
        }
        const std::optional<Maze> result = validate(attempt.grown.draft, stop).maze;
        if (!result || (!growth.route.empty() && bestRoute(*result, stop) != growth.route)) {
            continue;
        }
        if (!attempt.hasUnwantedLoop) {
            return std::move(attempt.grown);
        }
        withALoop = std::move(attempt.grown);
    }
    if (withALoop) {
        return std::move(*withALoop);
    }
    return GrowError();
}

} // namespace mazewright
