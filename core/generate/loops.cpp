#include "core/generate/loops.h"

#include "core/base/cancellation.h"
#include "core/base/random.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace mazewright {

namespace {

/// The fewest steps from one cell, kept up to date as walls are opened.
class LiveDistances {
public:
    using Index = PaddedGrid::Index;

    LiveDistances(const PaddedGrid& grid, const CellSet::Bytes& open, Cell origin)
        : m_grid(grid), m_open(open), m_values(grid.length(), Far)
    {
        m_values[grid.indexOf(origin)] = 0;
        spreadFrom(grid.indexOf(origin));
    }

    int at(Index index) const { return m_values[index]; }

    /// What a wall's distance would be if it were opened.
    int beyond(Index wall) const
    {
        int least = Far;
        for (const Index step : m_grid.steps()) {
            least = std::min(least, m_values[wall + step] + 1);
        }
        return least;
    }

    void noteOpened(Index wall)
    {
        m_values[wall] = beyond(wall);
        spreadFrom(wall);
    }

private:
    static constexpr int Far = MaxSide * MaxSide;

    void spreadFrom(Index first)
    {
        for (std::deque<Index> queue{first}; !queue.empty(); queue.pop_front()) {
            for (const Index step : m_grid.steps()) {
                if (const Index next = queue.front() + step;
                    m_open[next] != 0 && m_values[next] > m_values[queue.front()] + 1) {
                    m_values[next] = m_values[queue.front()] + 1;
                    queue.push_back(next);
                }
            }
        }
    }

    PaddedGrid m_grid;
    const CellSet::Bytes& m_open;
    std::vector<int> m_values;
};

} // namespace

std::vector<Cell> loopsFor(const CellSet& open, const CellSet& ground, int percent,
                           const std::optional<std::array<Cell, 2>>& keptRoute, Random& random,
                           const std::stop_token& stop)
{
    using Index = PaddedGrid::Index;
    const PaddedGrid& grid = open.grid();
    CellSet::Bytes cells = open.bytes();
    const auto waysOutOf = [&](Index cell) {
        return std::ranges::count_if(grid.steps(), [&](Index step) { return cells[cell + step] != 0; });
    };
    std::vector<Index> deadEnds;
    for (Index index = 0; index < grid.length(); ++index) {
        if (cells[index] != 0 && waysOutOf(index) == 1 && std::ranges::any_of(grid.steps(), [&](Index step) {
                return ground.bytes()[index + step] != 0;
            })) {
            deadEnds.push_back(index);
        }
    }
    random.shuffle(deadEnds);

    std::vector<LiveDistances> ends;
    for (const Cell end : keptRoute ? std::span(*keptRoute) : std::span<const Cell>()) {
        ends.emplace_back(grid, cells, end);
    }
    const auto isShortCut = [&](Index wall) {
        return keptRoute &&
               ends[0].beyond(wall) + ends[1].beyond(wall) <= ends[0].at(grid.indexOf(keptRoute->back()));
    };

    std::vector<Cell> opened;
    std::int64_t toOpen = (std::ssize(deadEnds) * percent + 99) / 100;
    for (auto tip = deadEnds.begin(); tip != deadEnds.end() && toOpen > 0; ++tip) {
        throwIfCancelled(stop);
        auto steps = grid.steps();
        random.shuffle(steps);
        const auto* const step = std::ranges::find_if(steps, [&](Index each) {
            const Index wall = *tip + each;
            return ground.bytes()[wall] != 0 && cells[wall] == 0 && cells[wall + each] != 0 &&
                   waysOutOf(wall) == 2 && !isShortCut(wall);
        });
        if (step != steps.end() && waysOutOf(*tip) == 1) {
            toOpen -= waysOutOf(*tip + 2 * *step) == 1 ? 2 : 1;
            cells[*tip + *step] = 1;
            opened.push_back(grid.cellAt(*tip + *step));
            for (LiveDistances& distances : ends) {
                distances.noteOpened(*tip + *step);
            }
        }
    }
    return opened;
}

} // namespace mazewright
