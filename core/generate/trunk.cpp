#include "core/generate/trunk.h"

#include "core/analysis/plain/arrivals.h"
#include "core/base/disjoint_sets.h"
#include "core/base/random.h"
#include "core/generate/thicket.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"
#include "core/map/tile_map.h"
#include "core/map/transition.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <iterator>
#include <vector>

namespace mazewright {

namespace {

enum class Toll : std::uint8_t { Barred, Free, Paid };

/// The ways from the roots that enter the fewest cells with a toll.
class CheapestWays {
public:
    using Index = Thicket::Index;

    CheapestWays(const std::vector<Toll>& tolls, const Anchors& anchors, const TileMap& map)
        : m_tolls(tolls), m_map(map), m_grid(map.openCells().grid()), m_cameBy(m_grid.length(), Unseen)
    {
        flood(anchors.roots);
        for (const Index target : anchors.targets) {
            if (m_cameBy[target] == Unseen) {
                flood({target});
            }
        }
    }

    /// The cells from the first that passes `isEnd`, or from the root, to `cell`. That first is left out.
    template <typename Predicate>
    std::vector<Index> to(Index cell, Predicate isEnd) const
    {
        std::vector<Index> way;
        for (; m_cameBy[cell] < Root && !isEnd(cell); cell -= m_grid.steps()[m_cameBy[cell]]) {
            way.push_back(cell);
        }
        std::ranges::reverse(way);
        return way;
    }

private:
    // After the numbers of the directions.
    static constexpr std::uint8_t Root = 4;
    static constexpr std::uint8_t Unseen = 5;

    /// Whether a piece is in the way even with every key in hand. Walls are no matter: they may be dug.
    bool isStopped(Index from, Direction direction) const
    {
        const State state{m_grid.cellAt(from), ~Held{0}};
        return endingAt(m_map, state) == Ending::Loss ||
               transition(m_map, state, actionFor(direction)).obstacle == Obstacle::OneWay;
    }

    void flood(const std::vector<Index>& roots)
    {
        std::deque<Index> free(roots.begin(), roots.end());
        std::deque<Index> paid;
        for (const Index root : roots) {
            m_cameBy[root] = Root;
        }
        while (!free.empty() || !paid.empty()) {
            if (free.empty()) {
                free.swap(paid);
            }
            const Index cell = free.front();
            free.pop_front();
            for (const Direction direction : AllDirections) {
                const Index next = cell + m_grid.steps()[numberOf(direction)];
                if (m_cameBy[next] == Unseen && m_tolls[next] != Toll::Barred &&
                    !(m_map.hasPieces() && isStopped(cell, direction))) {
                    m_cameBy[next] = static_cast<std::uint8_t>(direction);
                    std::deque<Index>& queue = m_tolls[next] == Toll::Free ? free : paid;
                    queue.push_back(next);
                }
            }
        }
    }

    const std::vector<Toll>& m_tolls;
    const TileMap& m_map;
    PaddedGrid m_grid;
    CellSet::Bytes m_cameBy;
};

/// Free along the plan, so that a way leaves it only where it must.
std::vector<Toll> tollsAlong(const Thicket& plan, const Thicket& thicket, const Anchors& anchors)
{
    std::vector<Toll> tolls(thicket.grid().length());
    std::vector<std::uint8_t> rootsBeside(tolls.size());
    for (const Thicket::Index root : anchors.roots) {
        for (const Thicket::Index step : thicket.grid().steps()) {
            ++rootsBeside[root + step];
        }
    }
    for (Thicket::Index index = 0; index < std::ssize(tolls); ++index) {
        if (thicket.mayOpen(index) && rootsBeside[index] < 2) {
            tolls[index] = plan.isOpen(index) ? Toll::Free : Toll::Paid;
        }
    }
    for (const Thicket::Index target : anchors.targets) {
        tolls[target] = Toll::Free;
    }
    return tolls;
}

/// The ways to pieces that lie close together may touch. A cell of corridor is closed in each loop that this
/// makes.
void cutLoops(Thicket& thicket, std::vector<Thicket::Index>& opened, Random& random)
{
    using Index = Thicket::Index;
    const auto steps = thicket.grid().steps();
    std::vector<Index> corridor;
    std::ranges::copy_if(opened, std::back_inserter(corridor),
                         [&](Index cell) { return thicket.openNeighbours(cell) == 2; });
    random.shuffle(corridor);
    for (const Index cell : corridor) {
        thicket.close(cell);
    }
    DisjointSets parts(thicket.grid().length());
    for (Index cell = 0; cell < thicket.grid().length(); ++cell) {
        for (const Index step : steps) {
            if (thicket.isOpen(cell) && thicket.isOpen(cell + step)) {
                parts.join(cell, cell + step);
            }
        }
    }
    for (const Index cell : corridor) {
        if (std::ranges::all_of(steps, [&](Index step) {
                return !thicket.isOpen(cell + step) || parts.join(cell, cell + step);
            })) {
            thicket.open(cell);
        }
    }
    std::erase_if(opened, [&](Index cell) { return !thicket.isOpen(cell); });
}

} // namespace

std::vector<Thicket::Index> growTrunk(Thicket& thicket, const Anchors& anchors, const TileMap& map,
                                      Random& random, const std::stop_token& stop)
{
    using Index = Thicket::Index;
    // A whole maze is grown as a plan, of which only these ways are kept.
    Thicket plan = thicket;
    std::vector<Index> goals = anchors.targets;
    std::ranges::copy(plan.fillLattice(random, stop), std::back_inserter(goals));
    const std::vector<Toll> tolls = tollsAlong(plan, thicket, anchors);
    const CheapestWays winding(tolls, anchors, map);
    std::vector<Toll> onAWay(tolls.size());
    for (const Index goal : goals) {
        for (const Index cell : winding.to(goal, [&](Index each) { return onAWay[each] != Toll::Barred; })) {
            onAWay[cell] = Toll::Paid;
        }
    }

    // Off the lattice a way may run alongside itself. The shortest way through the same cells does not.
    const CheapestWays straightened(onAWay, anchors, map);
    std::vector<Index> opened;
    std::vector<bool> isJoined(tolls.size());
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        const bool isTarget = goal < anchors.targets.size();
        for (const Index cell : straightened.to(goals[goal], [&](Index each) { return isJoined[each]; })) {
            if (!thicket.isOpen(cell)) {
                if (!isTarget && thicket.openNeighbours(cell) != 1) {
                    break;
                }
                thicket.open(opened.emplace_back(cell));
            }
            isJoined[cell] = true;
        }
    }
    if (map.hasPieces()) {
        cutLoops(thicket, opened, random);
    }
    return opened;
}

} // namespace mazewright
