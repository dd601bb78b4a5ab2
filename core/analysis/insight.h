#pragma once

#include "core/analysis/distances.h"
#include "core/analysis/validation.h"

namespace mazewright {

/// The figures of a valid map. Dead ends, junctions and loops count only what the start can reach.
struct Statistics {
    /// One of the shortest routes, from the start to the exit.
    std::vector<Cell> route;
    std::uint32_t shortestRoutes = 0;
    /// Cells with one open neighbour, the start and the exit aside.
    CellSet deadEnds;
    std::int64_t deadEndCount = 0;
    /// Cells with three or more.
    std::int64_t junctions = 0;
    /// Links - cells + 1: how many walls it takes before there is one way between any two cells.
    std::int64_t loops = 0;
    /// Of the whole map, from 0 to 1.
    double openShare = 0;

    std::int64_t moves() const { return std::ssize(route) - 1; }
};

/// What the editor shows of a valid map.
struct Insight {
    Statistics statistics;
    Distances fromStart;
    CellSet onRoute;
    /// The cells that every route must pass, the start and the exit aside. A wall on one cuts off the exit.
    CellSet chokePoints;
};

// Each gives nothing if the map is not valid, or if it was stopped.
std::optional<Statistics> statisticsOf(const Report& report, const std::stop_token& stop = {});
std::optional<Insight> insightOf(const Report& report, const std::stop_token& stop = {});

} // namespace mazewright
