#include "core/map/transition.h"

namespace mazewright {

namespace {

bool pointsAgainst(const Tile& tile, Action action)
{
    return tile.kind == TileKind::OneWay && actionFor(AllDirections[tile.number]) == opposite(action);
}

/// What keeps the player out of a cell. If it is a door, the key that it asks for is noted in `move`.
Obstacle obstacleAt(const TileMap& map, Cell cell, Move& move)
{
    const Tile& tile = map.tileAt(cell);
    switch (tile.kind) {
    case TileKind::Wall:
        return map.size().contains(cell) ? Obstacle::Wall : Obstacle::Outside;
    case TileKind::Door:
        move.keyTried = map.keyBit(tile.number);
        return (move.after.held & move.keyTried) != 0 ? Obstacle::None : Obstacle::Locked;
    case TileKind::OneWay:
        return pointsAgainst(tile, move.action) ? Obstacle::OneWay : Obstacle::None;
    default:
        return Obstacle::None;
    }
}

void slide(const TileMap& map, Move& move)
{
    const Cell lastIce = map.endOfIce(move.target, directionOf(move.action));
    const Cell beyond = targetOf(lastIce, move.action);
    move.met = obstacleAt(map, beyond, move) == Obstacle::None ? beyond : lastIce;
    move.length = std::abs(move.met.row - move.from.row) + std::abs(move.met.col - move.from.col);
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

} // namespace

Move transition(const TileMap& map, State state, Action action)
{
    assert(map.size().contains(state.cell) && map.actions().contains(action));
    const Cell target = targetOf(state.cell, action);
    Move move{.action = action, .from = state.cell, .target = target, .met = target, .after = state};
    move.obstacle = obstacleAt(map, target, move);
    if (move.moved() && pointsAgainst(map.tileAt(state.cell), action)) {
        move.obstacle = Obstacle::OneWay;
        move.met = state.cell;
    }
    if (!move.moved()) {
        move.symbol = map.tileAt(move.met).symbol;
        return move;
    }

    move.length = 1;
    if (map.tileAt(target).kind == TileKind::Ice) {
        slide(map, move);
    }
    const Tile& tile = map.tileAt(move.met);
    move.symbol = map.symbolAt(move.met);
    move.cost = tile.cost;
    move.after.cell = move.met;
    takeEffect(map, tile, move);
    move.ending = endingAt(map, move.after);
    return move;
}

std::vector<Cell> Move::path() const
{
    std::vector<Cell> cells;
    forEachCell([&](Cell cell) { cells.push_back(cell); });
    return cells;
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

bool canStandOn(const TileMap& map, State state)
{
    if (!map.size().contains(state.cell)) {
        return false;
    }
    Move arrival{.after = state};
    const Obstacle obstacle = obstacleAt(map, state.cell, arrival);
    // A one-way tile refuses only one of the ways in.
    return obstacle == Obstacle::None || obstacle == Obstacle::OneWay;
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
