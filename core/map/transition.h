#pragma once

#include "core/map/tile_map.h"

#include <vector>

namespace mazewright {

/// Why a step is refused. The first that applies counts, in this order.
enum class Obstacle : std::uint8_t { None, Movement, Turn, Outside, Wall, Locked, OneWay, Corner };

/// Whether a game ends in a state, whatever its rulebook.
enum class Ending : std::uint8_t { None, Win, Fall };

/// What one action does from one state.
struct Move {
    Action action = Action::Left;
    Obstacle obstacle = Obstacle::None;
    Ending ending = Ending::None;
    /// If the turn is refused: the step that it was to follow.
    Action stepBefore = Action::Left;
    Cell from;
    /// The cell on which the first step comes down, or would.
    Cell target;
    /// The cell of the piece that refused the move or took effect, and its symbol.
    Cell met;
    Symbol symbol = symbols::Floor;
    /// How often the step is made, which is more than once in a slide. Zero if the move is refused.
    int length = 0;
    /// A step that goes over an edge comes in at the other.
    Size mapSize;
    Cost cost;
    /// What was picked up.
    Held gained = 0;
    /// The key that the last door on the way asked for. A walker meets at most one, and nothing else that is
    /// held changes where the move leads.
    Held keyTried = 0;
    State after;

    bool moved() const { return obstacle == Obstacle::None; }
    /// Into a pit, whether or not the rules let that end the game.
    bool fell() const { return moved() && isOfKind(symbol, TileKind::Pit); }
    /// Through a portal, or from a pit back to the start.
    bool jumped() const { return moved() && after.cell != met; }
    /// Where the board shows that the move was refused.
    Cell refusedAt() const { return obstacle == Obstacle::Corner ? met : target; }
    /// Over an edge of the map.
    bool wrapped() const;

    /// Calls `visit(Cell)` for each cell entered, a portal's twin last.
    template <typename Visitor>
    void forEachCell(Visitor visit) const
    {
        Cell cell = from;
        for (int passed = 0; passed < length; ++passed) {
            cell = mapSize.wrapped(targetOf(cell, action));
            visit(cell);
        }
        if (jumped()) {
            visit(after.cell);
        }
    }
    std::vector<Cell> path() const;
};

/// The only code that knows what a move does. It is pure, and does not allocate. The state's cell must be in
/// the map.
Move transition(const TileMap& map, State state, Action action);

/// The two cells beside a diagonal step.
constexpr std::array<Cell, 2> cornersBetween(Cell from, Cell to)
{
    return {Cell{from.row, to.col}, Cell{to.row, from.col}};
}

/// Whether a step that comes down on the cell is repeated.
bool isSlippery(const TileMap& map, Cell cell);
Ending endingAt(const TileMap& map, State state);
/// The state of a game that begins on the cell, where it picks up what lies there.
State startingAt(const TileMap& map, Cell cell);
/// The state after a fall, under rules that put the player back on the start.
State sentBackFrom(const TileMap& map, State fallen);
/// Whether the cell would let a player in who is in that state. A wall would not, nor would a locked door.
bool canStandOn(const TileMap& map, State state);
/// The actions that are not refused, in the order of their numbers.
std::vector<Action> validActions(const TileMap& map, State state);
/// The cells that a route from `origin` stands on or passes, beginning with the origin's.
std::vector<Cell> cellsAlong(const TileMap& map, State origin, const Route& route);

} // namespace mazewright
