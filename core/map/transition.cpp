#include "core/map/transition.h"

namespace mazewright {

namespace {

/// Why a step is refused, and the cell that is to blame.
struct Refusal {
    Obstacle obstacle = Obstacle::None;
    Cell cell;

    explicit operator bool() const { return obstacle != Obstacle::None; }
};

/// What a walker's movement answers, known at compile time. The rules below take this or a `Movement`, so
/// that they are written once and a walker does not pay for the options.
struct Walker {
    static constexpr bool isWalking() { return true; }
    static constexpr const ActionList& steps() { return Walking; }
    static constexpr bool has(MovementOption) { return false; }
    static constexpr bool hasHeading() { return false; }
    static constexpr bool forbids(Turning) { return false; }
    static constexpr Cost costOf(Action) { return 1; }
    static constexpr Cell landingOf(Cell from, Action action, Size) { return targetOf(from, action); }
};

bool isSlipperyUnder(const auto& movement, const TileMap& map, Cell cell)
{
    const TileKind kind = map.tileAt(cell).kind;
    return kind == TileKind::Ice ||
           (movement.has(MovementOption::Slide) && kind == TileKind::Floor && cell != map.exit());
}

/// Whether the tile is a gate, and some part of the step goes against its arrow.
bool pointsAgainst(const Tile& tile, Action action)
{
    if (tile.kind != TileKind::OneWay) {
        return false;
    }
    const Cell arrow = stepOf(Walking[tile.number]);
    return arrow.row * stepOf(action).row + arrow.col * stepOf(action).col < 0;
}

/// What keeps the player out of a cell of the map, from whichever side. If it is a door, the key that it asks
/// for is noted in `move`.
Obstacle obstacleAt(const TileMap& map, const Tile& tile, Move& move)
{
    switch (tile.kind) {
    case TileKind::Wall:
        return Obstacle::Wall;
    case TileKind::Door:
        move.keyTried = map.keyBit(tile.number);
        return (move.after.held & move.keyTried) != 0 ? Obstacle::None : Obstacle::Locked;
    default:
        return Obstacle::None;
    }
}

/// Of the move's step from one cell to the one where it comes down, whether it is its first or part of a
/// slide.
Refusal refusalOfStep(const auto& movement, const TileMap& map, Cell from, Cell to, Move& move)
{
    if (!map.size().contains(to)) {
        return {Obstacle::Outside, to};
    }
    const Tile& tile = map.tileAt(to);
    if (const Obstacle obstacle = obstacleAt(map, tile, move); obstacle != Obstacle::None) {
        return {obstacle, to};
    }
    if (pointsAgainst(tile, move.action)) {
        return {Obstacle::OneWay, to};
    }
    if (pointsAgainst(map.tileAt(from), move.action)) {
        return {Obstacle::OneWay, from};
    }
    if (!movement.isWalking() && isDiagonal(move.action) && !movement.has(MovementOption::CutCorners)) {
        for (const Cell corner : cornersBetween(from, to)) {
            if (obstacleAt(map, map.tileAt(corner), move) != Obstacle::None) {
                return {Obstacle::Corner, corner};
            }
        }
    }
    return {};
}

Refusal refusalOfFirstStep(const auto& movement, const TileMap& map, State state, Move& move)
{
    if (!movement.steps().contains(move.action)) {
        return {Obstacle::Movement, state.cell};
    }
    if (const std::optional<Action> last = movement.hasHeading() ? map.headingOf(state) : std::nullopt;
        last && movement.forbids(turningBetween(*last, move.action))) {
        move.stepBefore = *last;
        return {Obstacle::Turn, state.cell};
    }
    return refusalOfStep(movement, map, state.cell, move.target, move);
}

/// Repeats the move's step for as long as it comes down on slippery ground.
void slide(const auto& movement, const TileMap& map, Move& move)
{
    if (movement.isWalking()) {
        // Only the last step of a walker on ice can be refused, so the others are skipped.
        const Cell lastIce = map.endOfIce(move.met, directionOf(move.action));
        move.length += std::abs(lastIce.row - move.met.row) + std::abs(lastIce.col - move.met.col);
        move.met = lastIce;
    }
    // A slide that wraps would otherwise go round for ever.
    while (isSlipperyUnder(movement, map, move.met) && move.met != move.from) {
        const Cell next = movement.landingOf(move.met, move.action, map.size());
        if (refusalOfStep(movement, map, move.met, next, move)) {
            return;
        }
        move.met = next;
        ++move.length;
    }
}

/// What the tile on which a move ends does to the state.
void takeEffect(const TileMap& map, const Tile& tile, Move& move)
{
    switch (tile.kind) {
    case TileKind::Portal:
        move.after.cell = map.twinOf(move.met);
        break;
    case TileKind::Key:
    case TileKind::Gem:
        move.gained = map.itemAt(move.met) & ~move.after.held;
        move.after.held |= move.gained;
        break;
    default:
        break;
    }
}

Move transitionUnder(const auto& movement, const TileMap& map, State state, Action action)
{
    const Cell target = movement.landingOf(state.cell, action, map.size());
    Move move{.action = action,
              .from = state.cell,
              .target = target,
              .met = target,
              .mapSize = map.size(),
              .after = state};
    if (const Refusal refusal = refusalOfFirstStep(movement, map, state, move)) {
        move.obstacle = refusal.obstacle;
        move.met = refusal.cell;
        move.symbol = refusal.obstacle == Obstacle::Outside ? symbols::Wall : map.tileAt(move.met).symbol;
        return move;
    }

    move.length = 1;
    if (isSlipperyUnder(movement, map, target)) {
        slide(movement, map, move);
    }
    const Tile& tile = map.tileAt(move.met);
    move.symbol = map.symbolAt(move.met);
    move.cost = movement.costOf(action) * tile.cost;
    move.after.cell = move.met;
    if (movement.hasHeading()) {
        move.after.heading = movement.steps().numberOf(action) + 1;
    }
    takeEffect(map, tile, move);
    move.ending = endingAt(map, move.after);
    return move;
}

} // namespace

// Searches spend most of their time here, so all that it calls is inlined.
[[gnu::flatten]] Move transition(const TileMap& map, State state, Action action)
{
    assert(map.size().contains(state.cell));
    return map.movement().isWalking() ? transitionUnder(Walker(), map, state, action)
                                      : transitionUnder(map.movement(), map, state, action);
}

bool Move::wrapped() const
{
    const Cell step = stepOf(action);
    return !mapSize.contains({from.row + step.row * length, from.col + step.col * length});
}

std::vector<Cell> Move::path() const
{
    std::vector<Cell> cells;
    forEachCell([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

bool isSlippery(const TileMap& map, Cell cell)
{
    return isSlipperyUnder(map.movement(), map, cell);
}

Ending endingAt(const TileMap& map, State state)
{
    if (state.cell == map.exit()) {
        return (~state.held & map.gemBits()) == 0 ? Ending::Win : Ending::None;
    }
    return map.tileAt(state.cell).kind == TileKind::Pit ? Ending::Fall : Ending::None;
}

State startingAt(const TileMap& map, Cell cell)
{
    return {cell, map.itemAt(cell)};
}

State sentBackFrom(const TileMap& map, State fallen)
{
    return fallen.withoutHeading().at(map.start());
}

bool canStandOn(const TileMap& map, State state)
{
    Move arrival{.after = state};
    return map.size().contains(state.cell) &&
           obstacleAt(map, map.tileAt(state.cell), arrival) == Obstacle::None;
}

std::vector<Action> validActions(const TileMap& map, State state)
{
    std::vector<Action> actions;
    for (const Action action : map.actions()) {
        if (transition(map, state, action).moved()) {
            actions.push_back(action);
        }
    }
    return actions;
}

std::vector<Cell> cellsAlong(const TileMap& map, State origin, const Route& route)
{
    std::vector<Cell> cells{origin.cell};
    cells.reserve(route.size() + 1);
    State state = origin;
    for (const Action action : route) {
        const Move move = transition(map, state, action);
        move.forEachCell([&](Cell cell) { cells.push_back(cell); });
        state = move.after;
    }
    return cells;
}

} // namespace mazewright
