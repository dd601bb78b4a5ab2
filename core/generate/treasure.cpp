#include "core/generate/carvers.h"

namespace mazewright {
namespace {

constexpr int OpenPercent = 55;
// How often a dead end goes on, where it could, rather than leave the next to start elsewhere.
constexpr int PersistencePercent = 80;

// A depth-first search in which a cell belongs to the first cell that sees it. No cell then touches any of
// its ancestors but its parent, so the way to the exit never runs alongside itself, and it is always found.
std::vector<Plot::Index> windingRoute(const Plot& plot, Random& random, Plot::Index start, Plot::Index exit)
{
    constexpr Plot::Index Unseen = 0; // a cell of the outer ring, so never a parent
    std::vector<Plot::Index> parents(plot.grid().length(), Unseen);
    parents[start] = start;
    for (std::vector<Plot::Index> pending{start}; parents[exit] == Unseen;) {
        const Plot::Index index = pending.back();
        pending.pop_back();
        auto steps = plot.grid().steps();
        random.shuffle(steps);
        for (const Plot::Index step : steps) {
            if (plot.isWall(index + step) && parents[index + step] == Unseen) {
                parents[index + step] = index;
                pending.push_back(index + step);
            }
        }
    }
    std::vector<Plot::Index> route{exit};
    while (route.back() != start) {
        route.push_back(parents[route.back()]);
    }
    return route;
}

} // namespace

void carveTreasure(Plot& plot, Random& random)
{
    const Size size = plot.grid().size();
    std::vector<Plot::Index> growing = windingRoute(plot, random, plot.grid().indexOf({0, 0}),
                                                    plot.grid().indexOf({size.rows - 1, size.cols - 1}));
    for (const Plot::Index index : growing) {
        plot.open(index);
    }
    std::int64_t toOpen = (size.cellCount() * OpenPercent + 50) / 100 - std::ssize(growing);
    growing.erase(growing.begin()); // nobody would get to see a dead end behind the exit

    for (bool goesOn = false; toOpen > 0 && !growing.empty();) {
        if (!goesOn) {
            std::swap(growing[random.below(growing.size())], growing.back());
        }
        const Plot::Index index = growing.back();
        auto steps = plot.grid().steps();
        random.shuffle(steps);
        const auto* const step = std::ranges::find_if(steps, [&](Plot::Index each) {
            return plot.isWall(index + each) && plot.openNeighbours(index + each) == 1;
        });
        goesOn = step != steps.end() && random.chance(PersistencePercent);
        if (step == steps.end()) {
            growing.pop_back();
        } else {
            plot.open(index + *step);
            growing.push_back(index + *step);
            --toOpen;
        }
    }
}

} // namespace mazewright
