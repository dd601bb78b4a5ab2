#include "core/analysis/proof/level_repair.h"

#include "core/analysis/proof/prover.h"
#include "core/analysis/states/state_space.h"
#include "core/base/cancellation.h"
#include "core/map/transition.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <iterator>
#include <optional>
#include <set>
#include <utility>

namespace mazewright {

namespace {

using WallList = std::vector<Cell>;

bool winsWithout(const TileMap& map, const WallList& walls, const std::stop_token& stop)
{
    return isWinnable(map.with(walls, symbols::Floor), stop);
}

WallList wallsOf(const TileMap& map)
{
    WallList walls;
    for (int row = 0; row < map.size().rows; ++row) {
        for (Cell cell{row, 0}; cell.col < map.size().cols; ++cell.col) {
            if (!map.isOpen(cell)) {
                walls.push_back(cell);
            }
        }
    }
    return walls;
}

/// The walls that would have to go for a move which was made on the map without any.
WallList wallsInTheWayOf(const Move& move, const TileMap& map)
{
    const bool mindsCorners = isDiagonal(move.action) && map.movement().mindsCorners();
    WallList cells;
    Cell from = move.from;
    for (int step = 0; step < move.length; ++step) {
        const Cell to = map.movement().landingOf(from, move.action, map.size());
        cells.push_back(to);
        if (mindsCorners) {
            std::ranges::copy(cornersBetween(from, to), std::back_inserter(cells));
        }
        from = to;
    }
    std::erase_if(cells, [&](Cell cell) { return map.isOpen(cell); });
    return cells;
}

/// The walls of a game that wins by stepping into as few as it can, while every piece keeps its rule. Nothing
/// if even such a game cannot win.
std::optional<WallList> wallsSteppedInto(const TileMap& map, const std::stop_token& stop)
{
    const TileMap unwalled = map.with(wallsOf(map), symbols::Floor);
    StateIndex states(map);
    states.add({map.start()});
    struct Way {
        int before = 0;
        /// Set if the move went through walls.
        std::optional<Action> dug;
    };
    std::vector<Way> ways(1);
    // All that is free to reach is searched before the next wall is entered.
    std::deque<int> free{0};
    std::deque<int> inAWall;
    while (!free.empty() || !inAWall.empty()) {
        throwIfCancelled(stop);
        if (free.empty()) {
            free.swap(inAWall);
        }
        const int number = free.front();
        free.pop_front();
        const State state = states[number];
        if (endingAt(map, state) == Ending::Win) {
            WallList walls;
            for (int earlier = number; earlier != 0; earlier = ways[earlier].before) {
                if (const auto [before, dug] = ways[earlier]; dug) {
                    std::ranges::copy(wallsInTheWayOf(transition(unwalled, states[before], *dug), map),
                                      std::back_inserter(walls));
                }
            }
            return walls;
        }
        for (const Action action : map.actions()) {
            // A wall in the way either stops the move, or is floor.
            for (const bool digs : {false, true}) {
                const Move move = transition(digs ? unwalled : map, state, action);
                if (!move.fell() && !states.find(move.after)) {
                    std::deque<int>& queue = digs ? inAWall : free;
                    queue.push_back(states.add(move.after).number);
                    ways.push_back({number, digs ? std::optional(action) : std::nullopt});
                }
            }
        }
    }
    return std::nullopt;
}

/// A game through walls may also count on one of them to stop a slide. Then the search is repeated, on the
/// level with those walls open.
WallList repairBySearching(const TileMap& map, const std::stop_token& stop)
{
    constexpr int MostSearches = 4;
    WallList walls;
    for (int search = 0; search < MostSearches; ++search) {
        const std::optional<WallList> more = wallsSteppedInto(map.with(walls, symbols::Floor), stop);
        if (!more) {
            break;
        }
        walls.insert(walls.end(), more->begin(), more->end());
        if (winsWithout(map, walls, stop)) {
            return walls;
        }
    }
    return {};
}

/// Sorts a repair, and leaves out the walls that it can do without, unless they are too many to try.
WallList trimmedRepair(const TileMap& map, WallList walls, const std::stop_token& stop)
{
    constexpr std::int64_t MaxWork = 4'000'000;
    std::ranges::sort(walls);
    walls.erase(std::unique(walls.begin(), walls.end()), walls.end());
    if (std::ssize(walls) * proofWork(map) > MaxWork) {
        return walls;
    }
    for (const Cell wall : WallList(walls)) {
        WallList others = walls;
        std::erase(others, wall);
        if (winsWithout(map, others, stop)) {
            walls = others;
        }
    }
    return walls;
}

/// Tries the sets of fewer than `limit` walls, the smallest first, for as long as the editor can wait. A set
/// is extended only by a wall beside a cell that games enter, as no other wall changes any game.
WallList repairByTrying(const TileMap& map, std::size_t limit, const std::stop_token& stop)
{
    constexpr std::int64_t MaxWork = 200'000;
    // Even the smallest level takes this long to set up.
    constexpr std::int64_t LeastWork = 64;
    const std::size_t mostTrials = MaxWork / std::max(proofWork(map), LeastWork);
    const WallList allWalls = wallsOf(map);
    std::set<WallList> listed;
    for (std::deque<WallList> waiting{WallList()}; !waiting.empty(); waiting.pop_front()) {
        throwIfCancelled(stop);
        const WallList opened = waiting.front();
        const TileMap changed = map.with(opened, symbols::Floor);
        const Survey survey = surveyOf(changed, stop);
        if (survey.isWinnable) {
            return opened;
        }
        if (opened.size() + 1 >= limit || listed.size() >= mostTrials) {
            continue;
        }

        for (const Cell wall : allWalls) {
            if (changed.isOpen(wall) || !isAimedAt(map, wall, survey.entered)) {
                continue;
            }
            WallList extended = opened;
            extended.insert(std::ranges::upper_bound(extended, wall), wall);
            if (listed.size() < mostTrials && !listed.contains(extended)) {
                listed.insert(extended);
                waiting.push_back(std::move(extended));
            }
        }
    }
    return {};
}

} // namespace

bool isAimedAt(const TileMap& map, Cell cell, const CellSet& entered)
{
    const Movement& movement = map.movement();
    const auto isEnteredBefore = [&](Action action) {
        return entered.contains(movement.landingOf(cell, opposite(action), map.size()));
    };
    // A wall that is beside the player may be a corner.
    return std::ranges::any_of(movement.steps(), isEnteredBefore) ||
           (movement.mindsCorners() && std::ranges::any_of(Walking, isEnteredBefore));
}

std::vector<Cell> repairLevel(const TileMap& map, const std::vector<Cell>& guess, const std::stop_token& stop)
{
    assert(map.isFixedBoard());
    // Past this, a search through the states is too slow to be worth a wall or two.
    constexpr int MaxStatesToImprove = 1 << 18;
    WallList best;
    const auto offer = [&](const WallList& walls) {
        if (!walls.empty() && (best.empty() || walls.size() < best.size())) {
            best = walls;
        }
    };
    if (winsWithout(map, guess, stop)) {
        offer(trimmedRepair(map, guess, stop));
    }
    if (best.empty() || map.stateCount() <= MaxStatesToImprove) {
        offer(trimmedRepair(map, repairBySearching(map, stop), stop));
    }
    // Where nothing slides, opening a wall does no harm, so the search has found a repair if
    // there is one.
    if (!best.empty() || map.has(TileKind::Ice) || map.movement().has(MovementOption::Slide)) {
        offer(repairByTrying(map, best.empty() ? SIZE_MAX : best.size(), stop));
    }
    return best;
}

} // namespace mazewright
