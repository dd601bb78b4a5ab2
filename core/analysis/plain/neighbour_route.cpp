#include "core/analysis/plain/neighbour_route.h"

#include "core/analysis/states/cost_queue.h"
#include "core/map/transition.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace mazewright {
namespace {

/// For each cell, a bit for each of its eight neighbours that is open. The loop has no branch, so the
/// compiler does many cells at a time.
CellSet::Bytes wallPatternsOf(const TileMap& map)
{
    const PaddedGrid& grid = map.openCells().grid();
    const PaddedGrid::Index down = grid.steps()[numberOf(Direction::Down)];
    CellSet::Bytes patterns(grid.length());
    const std::uint8_t* __restrict const open = map.openCells().bytes().data();
    std::uint8_t* __restrict const pattern = patterns.data();
    const PaddedGrid::Index end = grid.length() - down - 1;
    for (PaddedGrid::Index cell = down + 1; cell < end; ++cell) {
        pattern[cell] = static_cast<std::uint8_t>(open[cell - down - 1] | open[cell - down] << 1 |
                                                  open[cell - down + 1] << 2 | open[cell - 1] << 3 |
                                                  open[cell + 1] << 4 | open[cell + down - 1] << 5 |
                                                  open[cell + down] << 6 | open[cell + down + 1] << 7);
    }
    return patterns;
}

/// The movement's steps by their places in it, as the search wants them.
struct NeighbourSteps {
    explicit NeighbourSteps(const TileMap& map)
    {
        const ActionList& steps = map.movement().steps();
        const PaddedGrid& grid = map.openCells().grid();
        onward.fill(AllSteps);
        for (int number = 0; number < steps.size(); ++number) {
            offsets[number] = grid.indexOf(stepOf(steps[number])) - grid.indexOf({});
            costs[number] = map.movement().costOf(steps[number]);
            if (steps.contains(opposite(steps[number]))) {
                onward[number] &= ~(1U << steps.numberOf(opposite(steps[number])));
            }
        }
    }

    static constexpr unsigned AllSteps = 0xFF;

    std::array<PaddedGrid::Index, 8> offsets{};
    std::array<Cost, 8> costs;
    /// A bit for each step but the one straight back, which is never worth trying. The last is for the start.
    std::array<unsigned, 9> onward{};
};

/// A bit for each step that is not refused.
unsigned stepsAllowedFrom(const TileMap& map, Cell cell)
{
    unsigned allowed = 0;
    for (const Action step : map.movement().steps()) {
        allowed |= unsigned{transition(map, {cell}, step).moved()} << map.movement().steps().numberOf(step);
    }
    return allowed;
}

} // namespace

bool movesAmongNeighbours(const TileMap& map)
{
    const Movement& movement = map.movement();
    return !map.hasPieces() && !movement.has(MovementOption::Slide) && !movement.has(MovementOption::Wrap) &&
           !movement.hasHeading() && std::ranges::none_of(movement.steps(), isLeap);
}

Route neighbourRoute(const TileMap& map, const std::stop_token& stop)
{
    assert(movesAmongNeighbours(map));
    constexpr std::uint8_t AtTheStart = 8;
    constexpr unsigned NotAsked = ~0U;
    const PaddedGrid& grid = map.openCells().grid();
    const NeighbourSteps steps(map);
    const PaddedGrid::Index start = grid.indexOf(map.start());
    const PaddedGrid::Index exit = grid.indexOf(map.exit());
    std::array<unsigned, 256> allowedByPattern{};
    allowedByPattern.fill(NotAsked);
    allowedByPattern[0] = 0;
    CellSet::Bytes patterns = wallPatternsOf(map);
    // For each cell, the least cost that is known, and the step that came with it.
    std::vector<Cost> costs(grid.length(), Cost(std::numeric_limits<int>::max()));
    CellSet::Bytes arrivals(grid.length(), AtTheStart);
    costs[start] = 0;

    CostQueue<PaddedGrid::Index> queue;
    queue.push(0, start);
    queue.drain(stop, [&](std::int64_t whole, PaddedGrid::Index cell) {
        unsigned& allowed = allowedByPattern[patterns[cell]];
        if (allowed == NotAsked) {
            allowed = stepsAllowedFrom(map, grid.cellAt(cell));
        }
        // A cell may wait more than once. From now on it counts as walled in, so that it is expanded only
        // once.
        patterns[cell] = 0;
        if (cell == exit) {
            queue.endAfter(whole);
        }
        const Cost here = costs[cell];
        for (unsigned left = allowed & steps.onward[arrivals[cell]]; left != 0; left &= left - 1) {
            const int step = std::countr_zero(left);
            const PaddedGrid::Index next = cell + steps.offsets[step];
            if (const Cost offered = here + steps.costs[step]; offered < costs[next]) {
                costs[next] = offered;
                arrivals[next] = static_cast<std::uint8_t>(step);
                queue.push(offered.roundedDown(), next);
            }
        }
    });

    Route route;
    for (PaddedGrid::Index cell = exit; cell != start; cell -= steps.offsets[arrivals[cell]]) {
        assert(arrivals[cell] != AtTheStart);
        route.push_back(map.movement().steps()[arrivals[cell]]);
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace mazewright
