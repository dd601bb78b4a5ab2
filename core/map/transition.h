#pragma once

#include "core/map/tile_map.h"

#include <vector>

namespace mazewright {

/// Why a step is refused. The first that applies counts, in this order.
enum class Obstacle : std::uint8_t {
    None,
    Movement,
    Turn,
    Outside,
    Wall,
    Locked,
    Bars,
    OneWay,
    Corner,
    Chaser,
    Crate
};

/// Whether a game ends in a state, whatever its rulebook. It is lost in a pit, and with the chaser.
enum class Ending : std::uint8_t { None, Win, Loss };

constexpr int ChaserSteps = 2;

/// What a move does to the board, beside moving the player.
struct BoardEvents {
    /// Where the chaser stood before its turn.
    Cell chaserFrom;
    /// How many cells a crate went, which is more than one over ice. It stood on the move's target.
    std::int16_t pushLength = 0;
    /// The ground on which it ended. If that is a pit, the crate has filled it.
    TileKind groundOfCrate = TileKind::Floor;
    /// The cell on which the move began has become a pit.
    bool brokeFloor = false;
    bool threwSwitch = false;
    bool isCaught = false;
    /// Whether the chaser has had its turn, and the steps that it took.
    bool wasChased = false;
    std::uint8_t chaserStepCount = 0;
    std::array<Direction, ChaserSteps> chaserSteps{};
    /// The player is on the exit, but some pad has no crate.
    bool lacksCrates = false;

    bool pushed() const { return pushLength > 0; }
    bool filledPit() const { return groundOfCrate == TileKind::Pit; }
    /// Whether anything but the chaser has changed.
    bool changedBoard() const { return pushed() || brokeFloor || threwSwitch; }
    /// Where the chaser is after so many of its steps.
    Cell chaserAfter(int steps) const;

    bool operator==(const BoardEvents&) const = default;
};

/// What one action does from one state. Its members are ordered to leave no padding, as GCC clears more than
/// 80 bytes with an instruction that takes as long as the rest of a move.
struct Move {
    Action action = Action::Left;
    Obstacle obstacle = Obstacle::None;
    Ending ending = Ending::None;
    /// If the turn is refused: the step that it was to follow.
    Action stepBefore = Action::Left;
    Cell from;
    /// The cell on which the first step comes down, or would.
    Cell target;
    /// The cell of the piece that refused the move or took effect, and its ground. If a crate cannot be
    /// pushed, the symbol is that of what stops it.
    Cell met;
    Symbol symbol = symbols::Floor;
    /// How often the step is made, which is more than once in a slide. Zero in a refusal or a wait.
    int length = 0;
    /// A step that goes over an edge comes in at the other.
    Size mapSize;
    /// What was picked up.
    Held gained = 0;
    Cost cost;
    /// The key that the last door on the way asked for. A walker meets at most one, and nothing else that is
    /// held changes where the move leads.
    Held keyTried = 0;
    BoardEvents events;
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
    /// Where a crate that was pushed has ended.
    Cell crateEnd() const
    {
        return {target.row + stepOf(action).row * events.pushLength,
                target.col + stepOf(action).col * events.pushLength};
    }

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

    bool operator==(const Move&) const = default;
};

/// The only code that knows what a move does. It is pure, and does not allocate. The state's cell must be in
/// the map.
Move transition(const TileMap& map, const State& state, Action action);

/// The two cells beside a diagonal step.
constexpr std::array<Cell, 2> cornersBetween(Cell from, Cell to)
{
    return {Cell{from.row, to.col}, Cell{to.row, from.col}};
}

/// Whether a step that comes down on the cell is repeated, in some state.
bool mayBeSlippery(const TileMap& map, Cell cell);
Ending endingAt(const TileMap& map, const State& state);
/// The state of a game that begins on the cell, where it picks up what lies there.
State startingAt(const TileMap& map, Cell cell);
/// Goes on with a move that fell, under rules that put the player back on the start. The game is still lost
/// if a crate stands there, or if the chaser then catches the player.
void sendBack(const TileMap& map, Move& fall);
/// The same, from the state alone.
State sentBackFrom(const TileMap& map, const State& fallen);
/// Whether the cell would let a player in who is in that state. A wall, a locked door, shut bars and a crate
/// would not.
bool canStandOn(const TileMap& map, const State& state);
/// The actions that are not refused, in the order of their numbers.
std::vector<Action> validActions(const TileMap& map, State state);
/// The cells that a route from `origin` stands on or passes, beginning with the origin's.
std::vector<Cell> cellsAlong(const TileMap& map, State origin, const Route& route);

} // namespace mazewright
