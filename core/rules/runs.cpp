#include "core/rules/runs.h"

#include <deque>
#include <queue>
#include <set>
#include <unordered_map>

namespace mazewright {

namespace {

int stepsBetween(Cell one, Cell other)
{
    return std::abs(one.row - other.row) + std::abs(one.col - other.col);
}

/// Whether the player loses hold of the fox.
bool losesHold(const Move& move)
{
    return move.length > 1 || move.jumped() || move.ending == Ending::Loss || move.events.pushed();
}

} // namespace

bool isRoutine(const Maze& maze, const Move& move)
{
    return move.moved() && !losesHold(move) && !move.events.changedBoard() && !move.events.wasChased &&
           tileOf(move.symbol)->cost == 1 &&
           transition(maze, move.after, opposite(move.action)).after.cell == move.from;
}

Route corridorRun(const Maze& maze, State from, Action first)
{
    Route run{first};
    Move move = transition(maze, from, first);
    // A ring without a junction ends where it began.
    while (isRoutine(maze, move) && move.gained == 0 && move.after.cell != maze.exit() &&
           move.after.cell != from.cell && run.size() < MaxRunMoves) {
        Route onward = validActions(maze, move.after);
        std::erase(onward, opposite(move.action));
        if (onward.size() != 1) {
            break;
        }
        move = transition(maze, move.after, onward.front());
        if (isRoutine(maze, move)) {
            run.push_back(move.action);
        }
    }
    return run;
}

std::optional<Action> actionTowards(const Maze& maze, State from, Cell to)
{
    const auto endsThere = [to](const Move& move) { return move.moved() && move.after.cell == to; };
    const auto passesIt = [to](const Move& move) { return std::ranges::count(move.path(), to) > 0; };
    const auto aimsAtIt = [to](const Move& move) { return move.target == to; };
    for (const auto& fits : std::array<std::function<bool(const Move&)>, 3>{endsThere, passesIt, aimsAtIt}) {
        for (const Action step : maze.movement().steps()) {
            if (fits(transition(maze, from, step))) {
                return step;
            }
        }
    }
    return std::nullopt;
}

Route straightWalk(const Maze& maze, State from, Cell to)
{
    assert(maze.movement().isWalking());
    for (const Action action : Walking) {
        Route walk;
        for (Move move = transition(maze, from, action); move.moved();
             move = transition(maze, move.after, action)) {
            walk.push_back(action);
            if (Area::spanning(move.target, move.met).contains(to)) {
                return walk;
            }
            if (move.jumped() || move.ending == Ending::Loss) {
                break;
            }
        }
    }
    return {};
}

Result<Route, NoWalk> walkOver(const Maze& maze, State from, Cell to,
                               const std::function<bool(Cell)>& isKnown)
{
    // So few states can be searched between two frames.
    constexpr std::size_t MaxStatesSearched = 100'000;
    struct Arrival {
        Cost cost;
        State state;
        State before;
        Action action = Action::Left;

        auto operator<=>(const Arrival&) const = default;
    };
    std::unordered_map<State, Arrival, StateHash> settled;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> waiting;
    waiting.push({0, from});
    while (!waiting.empty() && waiting.top().state.cell != to) {
        if (settled.size() > MaxStatesSearched) {
            return NoWalk::TooFar;
        }
        const Arrival here = waiting.top();
        waiting.pop();
        const bool isNew = settled.emplace(here.state, here).second;
        if (!isNew || endingAt(maze, here.state) != Ending::None) {
            continue;
        }
        for (const Action action : maze.actions()) {
            const Move move = transition(maze, here.state, action);
            bool isAllKnown = move.moved() && move.ending != Ending::Loss && !move.events.changedBoard();
            move.forEachCell([&](Cell cell) { isAllKnown = isAllKnown && isKnown(cell); });
            if (isAllKnown && !settled.contains(move.after)) {
                waiting.push({here.cost + move.cost, move.after, here.state, action});
            }
        }
    }
    if (waiting.empty()) {
        return NoWalk::NoWay;
    }

    Route walk;
    for (Arrival arrival = waiting.top(); arrival.state != from; arrival = settled.at(arrival.before)) {
        walk.push_back(arrival.action);
    }
    if (walk.size() > MaxRunMoves) {
        return NoWalk::TooFar;
    }
    std::ranges::reverse(walk);
    return walk;
}

Route walkTowards(const Maze& maze, State from, Cell finger)
{
    assert(maze.movement().isWalking());
    // A finger that is further ahead has not traced the way.
    constexpr std::size_t MaxMoves = 16;
    Route best;
    int leastGap = stepsBetween(from.cell, finger);
    std::set<Cell> seen;
    for (std::deque<std::pair<State, Route>> waiting{{from, {}}}; !waiting.empty(); waiting.pop_front()) {
        const auto& [here, walked] = waiting.front();
        for (const Action action : Walking) {
            const Move move = transition(maze, here, action);
            const int gap = stepsBetween(move.target, finger);
            Route walk = walked;
            walk.push_back(action);
            if (!move.moved() || losesHold(move)) {
                const bool isPiece = move.obstacle != Obstacle::Wall && move.obstacle != Obstacle::Outside;
                if (isPiece &&
                    Area::spanning(move.target, move.moved() ? move.met : move.target).contains(finger)) {
                    return walk;
                }
            } else if (gap < stepsBetween(here.cell, finger) && seen.insert(move.after.cell).second) {
                if (gap < leastGap) {
                    leastGap = gap;
                    best = walk;
                }
                if (gap > 0 && move.ending == Ending::None && walk.size() < MaxMoves) {
                    waiting.emplace_back(move.after, std::move(walk));
                }
            }
        }
    }
    return best;
}

} // namespace mazewright
