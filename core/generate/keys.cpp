#include "core/analysis/plain/distances.h"
#include "core/analysis/plain/reach.h"
#include "core/analysis/plain/regions.h"
#include "core/base/cancellation.h"
#include "core/edit/edits.h"
#include "core/generate/puzzles.h"
#include "core/map/cell_set.h"

namespace mazewright {

namespace {

/// The part of a tree maze that is open to a player from the start, as doors are put in from the last to the
/// first.
class OpenPart {
public:
    OpenPart(CellSet open, Cell start) : m_open(std::move(open)), m_start(start), m_fromStart(m_open, start)
    {
    }

    std::int64_t size() const { return m_open.count(); }

    /// The dead end that takes longest to get to from `cell`, the start aside.
    std::optional<Cell> furthestDeadEndFrom(Cell cell, const CellSet& whole) const
    {
        const Distances distances(whole, cell);
        std::optional<Cell> furthest;
        for (const Cell each : m_open.first(size())) {
            if (each != m_start && waysOutOf(each, whole) == 1 &&
                (!furthest || distances.at(each) > distances.at(*furthest))) {
                furthest = each;
            }
        }
        return furthest;
    }

    /// Shuts a door on the way to `goal`, as near to the start as it can be with at most `most` cells behind
    /// it.
    std::optional<Cell> shutOff(Cell goal, std::int64_t most)
    {
        const std::vector<Cell> places = doorwaysBefore(goal);
        if (places.empty()) {
            return std::nullopt;
        }
        const Cell door = *std::prev(std::partition_point(places.begin() + 1, places.end(), [&](Cell place) {
            return size() - openWith(place).count() <= most;
        }));
        m_open = openWith(door);
        return door;
    }

private:
    static std::ptrdiff_t waysOutOf(Cell cell, const CellSet& open)
    {
        return std::ranges::count_if(AllDirections,
                                     [&](Direction side) { return open.contains(neighbour(cell, side)); });
    }

    /// The cells of straight corridor on the way to `goal`, the nearest to it first.
    std::vector<Cell> doorwaysBefore(Cell goal) const
    {
        std::vector<Cell> places;
        for (Cell cell = goal; cell != m_start;) {
            const Direction back = *std::ranges::find_if(AllDirections, [&](Direction side) {
                return m_fromStart.at(neighbour(cell, side)) == *m_fromStart.at(cell) - 1;
            });
            if (waysOutOf(cell, m_open) == 2 && m_open.contains(neighbour(cell, opposite(back)))) {
                places.push_back(cell);
            }
            cell = neighbour(cell, back);
        }
        return places;
    }

    CellSet openWith(Cell door) const
    {
        return reachableFrom(m_open.without(CellSet::of(m_open.size(), {door})), m_start);
    }

    CellSet m_open;
    Cell m_start;
    Distances m_fromStart;
};

} // namespace

std::optional<Draft> withKeysAndDoors(const Draft& maze, Random& random, const std::stop_token& stop)
{
    constexpr std::int64_t OpenCellsForAKey = 36;
    const CellSet whole = openCellsOf(maze);
    // From the middle there are ways out to every side, and so doors to come back to.
    const Size size = maze.extent();
    Cell start;
    while (!whole.contains(start)) {
        start.row = size.rows / 3 + static_cast<int>(random.below(size.rows / 3 + 1));
        start.col = size.cols / 3 + static_cast<int>(random.below(size.cols / 3 + 1));
    }
    OpenPart part(whole, start);
    std::optional<Cell> goal = part.furthestDeadEndFrom(start, whole);
    Draft level = withSymbol(withSymbol(replaced(maze, symbols::Exit, symbols::Floor), start, symbols::Start),
                             *goal, symbols::Exit);

    const int keys = static_cast<int>(
        std::clamp<std::int64_t>((whole.count() + OpenCellsForAKey / 3) / OpenCellsForAKey, 1, KeyLetters));
    for (int number = keys - 1; number >= 0; --number) {
        const std::optional<Cell> door = part.shutOff(*goal, part.size() / (number + 3));
        goal = door ? part.furthestDeadEndFrom(*door, whole) : std::nullopt;
        throwIfCancelled(stop);
        if (!goal) {
            return std::nullopt;
        }
        level = painted(painted(level, {*door}, tileOf(TileKind::Door, number).symbol), {*goal},
                        tileOf(TileKind::Key, number).symbol);
    }
    return level;
}

} // namespace mazewright
