#include "core/analysis/plain/regions.h"
#include "core/base/cancellation.h"
#include "core/edit/edits.h"
#include "core/generate/puzzles.h"
#include "core/map/transition.h"

namespace mazewright {

namespace {

constexpr int FewestSlides = 6;
constexpr int RockPercent = 12;
constexpr Symbol Ice = tileOf(TileKind::Ice).symbol;

/// What the games on a rink come to.
struct Slides {
    /// Of the best route. Zero if there is none.
    int moves = 0;
    int traps = 0;
    /// The ice that no slide crosses.
    std::vector<Cell> unused;

    bool isPlayable() const { return moves >= FewestSlides && traps == 0; }
};

// A rink is judged thousands of times and has few cells to stop on, so this visits those alone where
// `validate` would visit every cell.
Slides slidesOn(const TileMap& rink)
{
    struct Stop {
        Cell cell;
        int moves = 0;
        std::vector<int> reachedFrom = {};
    };
    std::vector<Stop> stops{{rink.start()}};
    std::vector<int> stopAt(rink.stateCount(), -1);
    std::vector<bool> isCrossed(rink.stateCount());
    stopAt[rink.size().indexOf(rink.start())] = 0;
    for (int index = 0; index < std::ssize(stops); ++index) {
        for (const Action action : rink.actions()) {
            const Move move = transition(rink, {stops[index].cell}, action);
            if (!move.moved() || move.from == rink.exit()) {
                continue;
            }
            move.forEachCell([&](Cell cell) { isCrossed[rink.size().indexOf(cell)] = true; });
            int& next = stopAt[rink.numberOf(move.after)];
            if (next < 0) {
                next = static_cast<int>(stops.size());
                stops.push_back({move.after.cell, stops[index].moves + 1});
            }
            stops[next].reachedFrom.push_back(index);
        }
    }

    Slides slides{.traps = static_cast<int>(stops.size())};
    if (const int exit = stopAt[rink.size().indexOf(rink.exit())]; exit >= 0) {
        slides.moves = stops[exit].moves;
        std::vector<bool> canWin(stops.size());
        for (std::vector<int> waiting{exit}; !waiting.empty();) {
            const int index = waiting.back();
            waiting.pop_back();
            if (!canWin[index]) {
                canWin[index] = true;
                --slides.traps;
                std::ranges::copy(stops[index].reachedFrom, std::back_inserter(waiting));
            }
        }
    }
    for (Cell cell; cell.row < rink.size().rows; ++cell.row) {
        for (cell.col = 0; cell.col < rink.size().cols; ++cell.col) {
            if (!isCrossed[rink.size().indexOf(cell)] && rink.tileAt(cell).symbol == Ice) {
                slides.unused.push_back(cell);
            }
        }
    }
    return slides;
}

/// Unused ice ends as rock, so it counts as rock, and the rink stays open.
std::int64_t meritOf(const TileMap& rink, const Slides& slides)
{
    const Size size = rink.size();
    const int wantedMoves = FewestSlides + (size.rows + size.cols - 10) / 3;
    const std::int64_t moveWorth = size.rows + size.cols;
    const std::int64_t usedIce = rink.openCells().count() - std::ssize(slides.unused);
    return moveWorth * std::min(slides.moves, wantedMoves) -
           (slides.traps > 0 ? moveWorth * 2 + slides.traps : 0) + usedIce;
}

Cell anyCellIn(Area area, Random& random)
{
    const int row = area.top + static_cast<int>(random.below(area.size().rows));
    return {row, area.left + static_cast<int>(random.below(area.size().cols))};
}

} // namespace

// Changes one cell at a time between ice and rock, and keeps each change that does no harm.
std::optional<Draft> withIceAndRocks(const Draft& room, Random& random, const std::stop_token& stop)
{
    const Area inside = Area::of(room.extent()).grown(-1);
    const int third = (inside.size().cols + 1) / 3;
    const Cell start = anyCellIn({inside.top, inside.left, inside.bottom, inside.left + third}, random);
    const Cell exit =
        anyCellIn({inside.top + 1, inside.right - third, inside.bottom - 1, inside.right - 1}, random);
    Draft level =
        withSymbol(withSymbol(paintedArea(room, inside, Ice), start, symbols::Start), exit, symbols::Exit);
    level = level.rewritten([&](int, auto& cells) {
        for (auto& cell : cells) {
            cell = cell == Ice && random.chance(RockPercent) ? '#' : cell;
        }
    });

    TileMap rink(tilesOf(level), start, exit, true);
    Slides slides = slidesOn(rink);
    for (std::int64_t left = 3 * inside.size().cellCount() + 300; left > 0; --left) {
        throwIfCancelled(stop);
        const Cell cell = anyCellIn(inside, random);
        if (cell == start || cell == exit) {
            continue;
        }
        const Symbol symbol = rink.isOpen(cell) ? symbols::Wall : Ice;
        const TileMap changed = rink.with({cell}, symbol);
        if (Slides other = slidesOn(changed); meritOf(changed, other) >= meritOf(rink, slides)) {
            rink = changed;
            slides = std::move(other);
            level = painted(level, {cell}, symbol);
        }
    }
    return slides.isPlayable() ? std::optional(painted(level, slides.unused, symbols::Wall)) : std::nullopt;
}

} // namespace mazewright
