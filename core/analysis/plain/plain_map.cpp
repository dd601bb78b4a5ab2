#include "core/analysis/plain/plain_map.h"

#include "core/analysis/plain/distances.h"
#include "core/analysis/plain/reach.h"
#include "core/base/cancellation.h"

#include <algorithm>
#include <span>

namespace mazewright {
namespace {

/// Every move can be reversed, so the distances from the exit are those to it.
class PlainCosts final : public CostsToWin {
public:
    PlainCosts(const TileMap& map, const std::stop_token& stop)
        : m_map(map), m_toExit(map.openCells(), map.exit(), stop)
    {
    }

    std::optional<Cost> from(State state) const override { return m_toExit.at(state.cell); }
    std::uint32_t countRoutes(State state, std::uint32_t limit, const std::stop_token& stop) const override
    {
        return countPlainRoutes(m_map, state.cell, limit, stop);
    }

private:
    TileMap m_map;
    Distances m_toExit;
};

} // namespace

Survey plainSurvey(const TileMap& map)
{
    assert(isPlainMap(map));
    const CellSet joined = reachableFrom(map.openCells(), map.start());
    return {.isWinnable = joined.contains(map.exit()), .entered = joined, .stateCount = map.stateCount()};
}

std::unique_ptr<CostsToWin> plainCosts(const TileMap& map, const std::stop_token& stop)
{
    assert(isPlainMap(map));
    return std::make_unique<PlainCosts>(map, stop);
}

Route plainShortestRoute(const TileMap& map, const std::stop_token& stop)
{
    assert(isPlainMap(map));
    // The order of `CellSearch`, and so its route. But one byte says both open and unseen, the search ends at
    // the exit, and nothing branches on a neighbour, which in a maze cannot be predicted.
    constexpr std::uint8_t Unseen = 1;
    constexpr std::uint8_t FirstDirection = 2;
    const PaddedGrid& grid = map.openCells().grid();
    const std::array steps = grid.steps();
    CellSet::Bytes marks = map.openCells().bytes();
    std::uint8_t* const arrivals = marks.data();
    const PaddedGrid::Index start = grid.indexOf(map.start());
    const PaddedGrid::Index exit = grid.indexOf(map.exit());
    std::vector<PaddedGrid::Index> frontier{start};
    std::vector<PaddedGrid::Index> nextFrontier;
    arrivals[start] = 0;
    std::size_t moves = 0;
    std::size_t width = 1;
    while (arrivals[exit] == Unseen) {
        throwIfCancelled(stop);
        assert(width > 0);
        nextFrontier.resize(std::max(nextFrontier.size(), steps.size() * width + 1));
        PaddedGrid::Index* end = nextFrontier.data();
        for (const PaddedGrid::Index index : std::span(frontier).first(width)) {
            for (std::uint8_t direction = 0; direction < steps.size(); ++direction) {
                const PaddedGrid::Index next = index + steps[direction];
                *end = next;
                const int isNew = arrivals[next] == Unseen ? 1 : 0;
                arrivals[next] += static_cast<std::uint8_t>(isNew * (FirstDirection - Unseen + direction));
                end += isNew;
            }
        }
        width = end - nextFrontier.data();
        frontier.swap(nextFrontier);
        ++moves;
    }
    Route route(moves);
    for (PaddedGrid::Index index = exit; index != start; index -= steps[arrivals[index] - FirstDirection]) {
        --moves;
        route[moves] = actionFor(static_cast<Direction>(arrivals[index] - FirstDirection));
    }
    return route;
}

std::uint32_t countPlainRoutes(const TileMap& map, Cell origin, std::uint32_t limit,
                               const std::stop_token& stop)
{
    assert(isPlainMap(map));
    // Only two frontiers are kept. A cell's routes are cleared to Done once they are passed on, and no two
    // cells of one frontier touch, so a neighbour that is not Done belongs to the next frontier.
    constexpr std::uint32_t Done = ~0U;
    const PaddedGrid& grid = map.openCells().grid();
    const CellSet::Bytes& open = map.openCells().bytes();
    const PaddedGrid::Index exit = grid.indexOf(map.exit());
    std::vector<std::uint32_t> routes(grid.length());
    std::vector<PaddedGrid::Index> frontier{grid.indexOf(origin)};
    std::vector<PaddedGrid::Index> nextFrontier;
    routes[frontier.front()] = 1;

    while (routes[exit] == 0) {
        throwIfCancelled(stop);
        for (const PaddedGrid::Index index : frontier) {
            for (const PaddedGrid::Index offset : grid.steps()) {
                const PaddedGrid::Index next = index + offset;
                if (open[next] == 0 || routes[next] == Done) {
                    continue;
                }
                if (routes[next] == 0) {
                    nextFrontier.push_back(next);
                }
                routes[next] = std::min(routes[next] + routes[index], limit);
            }
            routes[index] = Done;
        }
        frontier.swap(nextFrontier);
        nextFrontier.clear();
    }
    return routes[exit];
}

} // namespace mazewright
