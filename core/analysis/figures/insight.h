#pragma once

#include "core/analysis/plain/distances.h"
#include "core/analysis/proof/validation.h"
#include "core/map/cell_set.h"

#include <functional>
#include <stop_token>

namespace mazewright {

/// How a walker's corridors branch. Every piece is taken as floor, and only what is then joined to the start
/// counts.
struct Branching {
    /// Cells with one open neighbour, the start and the exit aside.
    CellSet deadEnds;
    std::int64_t deadEndCount = 0;
    /// Cells with three or more.
    std::int64_t junctions = 0;
    /// Links - cells + 1: how many walls it takes before there is one way between any two cells.
    std::int64_t loops = 0;
};

/// The figures of a valid map.
struct Statistics {
    /// One of the best routes, and its cells from the start to the exit.
    Route actions;
    std::vector<Cell> route;
    /// The cells where that route picks something up, in order.
    std::vector<Cell> pickUps;
    std::int64_t moves = 0;
    Cost cost;
    std::uint32_t shortestRoutes = 0;
    /// Nothing if a board that changes has more than ProofLimit states.
    std::optional<Traps> traps;
    /// The letters for which the level can still be won when their keys are floor.
    std::string spareKeys;
    /// Only walking on a fixed board has it.
    std::optional<Branching> branching;
    /// The share of the open cells that games enter. It is known if the traps are.
    double reachedShare = 0;
    /// Of the whole map, from 0 to 1.
    double openShare = 0;
    std::int64_t difficultyPoints = 0;

    /// From 1 to 5.
    int difficulty() const;
};

/// What the editor shows of a valid map.
struct Insight {
    Statistics statistics;
    /// The fewest moves to each cell, whatever is held.
    Distances fromStart;
    CellSet onRoute;
    /// The cells that every win enters, the start and the exit aside. Nothing if the level is too large to
    /// tell.
    std::optional<CellSet> mustPass;
    /// Those of them on which a wall cuts off the exit.
    CellSet chokePoints;
    /// The cells from each dead end back to where its branch leaves a way that leads somewhere.
    CellSet deadBranches;
    /// Without branching these take their place: the cells with a trap or, where there are pads, those from
    /// which a crate can never reach one.
    CellSet trapCells;
};

/// For each cell, the fewest moves after which a game from the start stands on it, in whatever state. Unless
/// that is only the cell, `noteArrival` is called with it. On a board that changes it goes only as far as a
/// million states.
Distances movesToEachCell(const TileMap& map, const std::stop_token& stop = {},
                          const std::function<void(State)>& noteArrival = {});

/// The cells of a route from the start where it picks something up, in order.
std::vector<Cell> pickUpsAlong(const Maze& maze, const std::vector<Cell>& route);

// Each gives nothing if the map is not valid.
std::optional<Statistics> statisticsOf(const Report& report, const std::stop_token& stop = {});
std::optional<Insight> insightOf(const Report& report, const std::stop_token& stop = {});

} // namespace mazewright
