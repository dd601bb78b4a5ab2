#include "core/generate/carvers.h"

namespace mazewright {
namespace {

/// A step to one of the rooms next door that passes `isWanted`, or zero if there is none. It is never behind
/// an open door. The door is one step away, and the room two.
template <typename Predicate>
Plot::Index randomStep(const Plot& plot, Random& random, Plot::Index room, Predicate isWanted)
{
    std::array<Plot::Index, 4> choices{};
    std::size_t count = 0;
    for (const Plot::Index step : plot.grid().steps()) {
        if (plot.isWall(room + step) && isWanted(room + 2 * step)) {
            choices[count++] = step;
        }
    }
    return count == 0 ? 0 : choices[random.below(count)];
}

template <typename Visitor>
void forEachRoom(const Plot& plot, Visitor visit)
{
    for (int row = 0; row < plot.grid().size().rows; row += 2) {
        for (int col = 0; col < plot.grid().size().cols; col += 2) {
            visit(plot.grid().indexOf({row, col}));
        }
    }
}

Plot::Index middleRoom(const Plot& plot)
{
    return plot.grid().indexOf({plot.grid().size().rows / 4 * 2, plot.grid().size().cols / 4 * 2});
}

} // namespace

void carveBacktracker(Plot& plot, Random& random)
{
    std::vector<Plot::Index> path{middleRoom(plot)};
    plot.open(path.back());
    while (!path.empty()) {
        plot.throwIfCancelled();
        const Plot::Index room = path.back();
        if (const Plot::Index step =
                randomStep(plot, random, room, [&](Plot::Index next) { return plot.isWall(next); })) {
            plot.open(room + step);
            plot.open(room + 2 * step);
            path.push_back(room + 2 * step);
        } else {
            path.pop_back();
        }
    }
}

void carvePrim(Plot& plot, Random& random)
{
    std::vector<Plot::Index> frontier{middleRoom(plot)};
    std::vector<bool> isKnown(plot.grid().length());
    isKnown[frontier.back()] = true;
    while (!frontier.empty()) {
        plot.throwIfCancelled();
        std::swap(frontier[random.below(frontier.size())], frontier.back());
        const Plot::Index room = frontier.back();
        frontier.pop_back();
        // The first room has no door to open, and its step is zero.
        plot.open(room + randomStep(plot, random, room, [&](Plot::Index next) { return plot.isOpen(next); }));
        plot.open(room);
        for (const Plot::Index step : plot.grid().steps()) {
            if (plot.isWall(room + step) && !isKnown[room + 2 * step]) {
                isKnown[room + 2 * step] = true;
                frontier.push_back(room + 2 * step);
            }
        }
    }
}

void carveWilson(Plot& plot, Random& random)
{
    const auto steps = plot.grid().steps();
    // Only the last way out of each room is kept, which erases the walk's loops.
    std::vector<std::uint8_t> wayOut(plot.grid().length());
    plot.open(middleRoom(plot));
    forEachRoom(plot, [&](Plot::Index first) {
        for (Plot::Index room = first; plot.isWall(room);) {
            plot.throwIfCancelled();
            wayOut[room] = static_cast<std::uint8_t>(random.below(steps.size()));
            if (const Plot::Index step = steps[wayOut[room]]; plot.isWall(room + step)) {
                room += 2 * step;
            }
        }
        for (Plot::Index room = first; plot.isWall(room); room += 2 * steps[wayOut[room]]) {
            plot.open(room);
            plot.open(room + steps[wayOut[room]]);
        }
    });
}

void openLoops(Plot& plot, Random& random, int percent)
{
    const auto isDeadEnd = [&](Plot::Index room) { return plot.openNeighbours(room) == 1; };
    std::vector<Plot::Index> deadEnds;
    forEachRoom(plot, [&](Plot::Index room) {
        if (isDeadEnd(room)) {
            deadEnds.push_back(room);
        }
    });
    random.shuffle(deadEnds);
    std::int64_t toOpen = (std::ssize(deadEnds) * percent + 99) / 100;
    for (const Plot::Index room : deadEnds) {
        if (toOpen > 0 && isDeadEnd(room)) {
            const Plot::Index step = randomStep(plot, random, room, [](Plot::Index) { return true; });
            toOpen -= isDeadEnd(room + 2 * step) ? 2 : 1;
            plot.open(room + step);
        }
    }
}

} // namespace mazewright
