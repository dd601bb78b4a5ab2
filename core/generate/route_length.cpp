#include "core/generate/route_length.h"

#include "core/base/random.h"
#include "core/generate/plot.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <vector>

namespace mazewright {

namespace {

/// A route through the rooms, on which the rest of the maze hangs. Opening a wall between two of its branches
/// offers a detour: out along the one, and back along the other.
class Rerouter {
public:
    using Index = PaddedGrid::Index;

    Rerouter(const Plot& plot, Cell thickWalls)
        : m_plot(plot),
          m_rooms({plot.grid().size().rows / 2 + 1, plot.grid().size().cols / 2 + 1}),
          m_thickWalls(thickWalls),
          m_route{m_rooms.indexOf({})}
    {
        hang(nullptr);
        m_route = wayTo(m_rooms.indexOf({m_rooms.size().rows - 1, m_rooms.size().cols - 1}));
        hang(nullptr);
    }

    int moves() const { return m_movesAlong.back(); }

    /// Hangs each room on the route by the plot's own corridors, or with `shuffler` by any shortest way.
    void hang(Random* shuffler)
    {
        m_hangings.assign(m_rooms.length(), {});
        m_movesAlong.clear();
        for (int place = 0; place < std::ssize(m_route); ++place) {
            m_hangings[m_route[place]] = {place, 0, m_route[place]};
            m_movesAlong.push_back(
                place == 0 ? 0 : m_movesAlong.back() + movesBetween(m_route[place - 1], m_route[place]));
        }
        std::vector<Index> queue = m_route;
        if (shuffler) {
            shuffler->shuffle(queue);
        }
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const Index room = queue[head];
            for (const Index step : m_rooms.steps()) {
                if (const Index next = room + step; isRoom(next) && m_hangings[next].place < 0 &&
                                                    (shuffler || m_plot.isOpen(doorBetween(room, next)))) {
                    m_hangings[next] = {m_hangings[room].place,
                                        m_hangings[room].depth + movesBetween(room, next), room};
                    queue.push_back(next);
                }
            }
        }
    }

    /// Takes as many detours as bring the route nearer to `wanted` and leave each other alone. If it
    /// `isStuck`, it takes those too that change nothing, as they may make room for others.
    void improve(int wanted, bool isStuck, Random& random)
    {
        int missing = wanted - moves();
        const auto helps = [&](int gain) {
            return std::abs(missing - gain) < std::abs(missing) || (isStuck && gain == 0);
        };
        std::vector<Detour> detours = detoursThat(helps);
        random.shuffle(detours);
        if (missing > 0) { // those that replace little leave room for more
            std::ranges::stable_sort(detours, {}, [&](const Detour& detour) {
                return placeOf(detour.back) - placeOf(detour.out);
            });
        }
        std::map<int, Detour> taken;
        for (const Detour& detour : detours) {
            const auto after = taken.upper_bound(placeOf(detour.back));
            if (helps(detour.gain) &&
                (after == taken.begin() || placeOf(std::prev(after)->second.back) < placeOf(detour.out))) {
                taken.emplace(placeOf(detour.out), detour);
                missing -= detour.gain;
            }
        }
        std::vector<Index> route;
        auto rest = m_route.begin();
        for (const auto& [place, detour] : taken) {
            route.insert(route.end(), rest, m_route.begin() + place);
            std::ranges::copy(wayTo(detour.out), std::back_inserter(route));
            std::ranges::reverse_copy(wayTo(detour.back), std::back_inserter(route));
            rest = m_route.begin() + placeOf(detour.back) + 1;
        }
        route.insert(route.end(), rest, m_route.end());
        m_route = std::move(route);
    }

    /// Leaves only the doors that the route and its branches go through.
    void carveInto(Plot& plot) const
    {
        for (Index room = 0; room < m_rooms.length(); ++room) {
            for (const Index step : m_rooms.steps()) {
                if (const Index next = room + step; step > 0 && isRoom(room) && isRoom(next)) {
                    const Hanging& one = m_hangings[room];
                    const Hanging& other = m_hangings[next];
                    const bool isOnRoute =
                        one.depth == 0 && other.depth == 0 && std::abs(one.place - other.place) == 1;
                    if (isOnRoute || one.parent == next || other.parent == room) {
                        plot.open(doorBetween(room, next));
                    } else {
                        plot.close(doorBetween(room, next));
                    }
                }
            }
        }
    }

private:
    struct Hanging {
        /// Where its branch leaves the route, in rooms from the start.
        int place = -1;
        /// In moves from there.
        int depth = 0;
        Index parent = 0;
    };

    /// Two rooms side by side. The branch of the first leaves the route earlier.
    struct Detour {
        Index out = 0;
        Index back = 0;
        int gain = 0;
    };

    bool isRoom(Index index) const { return m_rooms.size().contains(m_rooms.cellAt(index)); }
    int placeOf(Index room) const { return m_hangings[room].place; }

    Cell cellBetween(Index one, Index other) const
    {
        return {m_rooms.cellAt(one).row + m_rooms.cellAt(other).row,
                m_rooms.cellAt(one).col + m_rooms.cellAt(other).col};
    }

    Plot::Index doorBetween(Index one, Index other) const
    {
        return m_plot.grid().indexOf(cellBetween(one, other));
    }

    int movesBetween(Index one, Index other) const
    {
        const Cell door = cellBetween(one, other);
        return door.row == m_thickWalls.row || door.col == m_thickWalls.col ? 3 : 2;
    }

    /// From the route.
    std::vector<Index> wayTo(Index room) const
    {
        std::vector<Index> way{room};
        while (m_hangings[way.back()].depth > 0) {
            way.push_back(m_hangings[way.back()].parent);
        }
        std::ranges::reverse(way);
        return way;
    }

    std::vector<Detour> detoursThat(const std::function<bool(int gain)>& isWanted) const
    {
        std::vector<Detour> detours;
        for (Index out = 0; out < m_rooms.length(); ++out) {
            for (const Index step : m_rooms.steps()) {
                if (const Index back = out + step; placeOf(out) >= 0 && placeOf(back) > placeOf(out)) {
                    const int length =
                        m_hangings[out].depth + movesBetween(out, back) + m_hangings[back].depth;
                    if (const int gain = length - m_movesAlong[placeOf(back)] + m_movesAlong[placeOf(out)];
                        isWanted(gain) && (gain != 0 || placeOf(back) > placeOf(out) + 1)) {
                        detours.push_back({out, back, gain});
                    }
                }
            }
        }
        return detours;
    }

    const Plot& m_plot;
    PaddedGrid m_rooms;
    Cell m_thickWalls;
    std::vector<Index> m_route;
    std::vector<int> m_movesAlong;
    std::vector<Hanging> m_hangings;
};

} // namespace

bool reshapeRoute(Plot& plot, int moves, Cell thickWalls, Random& random)
{
    constexpr int MostSlowRounds = 12;
    Rerouter rerouter(plot, thickWalls);
    const auto error = [&] { return std::abs(rerouter.moves() - moves); };
    // The plot's own corridors come first, as they keep the look of its kind.
    for (int slowRounds = 0; error() > std::max(1, moves / 100) && slowRounds < MostSlowRounds;) {
        plot.throwIfCancelled();
        const int before = error();
        if (slowRounds % 2 == 1) {
            rerouter.hang(&random);
        }
        rerouter.improve(moves, slowRounds > 1, random);
        rerouter.hang(nullptr);
        slowRounds = error() < before - before / 20 ? 0 : slowRounds + 1;
    }
    rerouter.carveInto(plot);
    return error() <= toleranceFor(moves);
}

} // namespace mazewright
