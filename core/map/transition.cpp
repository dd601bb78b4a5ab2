#include "core/map/transition.h"

#include "core/map/board_now.h"
#include "core/map/movers.h"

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

/// In the same way, what `BoardNow` answers where nothing changes.
struct FixedBoard {
    const TileMap& map;

    const Tile& groundAt(Cell cell) const { return map.tileAt(cell); }
    static constexpr bool hasCrate(Cell) { return false; }
    static constexpr bool hasChaser(Cell) { return false; }
    static constexpr int emptyPads() { return 0; }
};

template <typename Board>
constexpr bool IsFixed = std::is_same_v<Board, FixedBoard>;

bool isSlipperyUnder(const auto& movement, const TileMap& map, const Tile& ground, Cell cell)
{
    return ground.kind == TileKind::Ice ||
           (movement.has(MovementOption::Slide) && ground.kind == TileKind::Floor && cell != map.exit());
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
/// for is noted in `keyTried`.
Obstacle obstacleAt(const TileMap& map, const Tile& tile, Held held, Held& keyTried)
{
    switch (tile.kind) {
    case TileKind::Wall:
        return Obstacle::Wall;
    case TileKind::Door:
        keyTried = map.keyBit(tile.number);
        return (held & keyTried) != 0 ? Obstacle::None : Obstacle::Locked;
    case TileKind::ShutBars:
        return Obstacle::Bars;
    default:
        return Obstacle::None;
    }
}

/// Of the move's step from one cell to the one where it comes down, whether it is its first or part of a
/// slide.
Refusal refusalOfStep(const auto& movement, const TileMap& map, const auto& board, Cell from, Cell to,
                      Move& move)
{
    if (!map.size().contains(to)) {
        return {Obstacle::Outside, to};
    }
    const Tile& tile = board.groundAt(to);
    if (const Obstacle obstacle = obstacleAt(map, tile, move.after.held, move.keyTried);
        obstacle != Obstacle::None) {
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
            if (obstacleAt(map, board.groundAt(corner), move.after.held, move.keyTried) != Obstacle::None) {
                return {Obstacle::Corner, corner};
            }
        }
    }
    if (board.hasChaser(to)) {
        return {Obstacle::Chaser, to};
    }
    return board.hasCrate(to) ? Refusal{Obstacle::Crate, to} : Refusal();
}

Refusal refusalOfFirstStep(const auto& movement, const TileMap& map, const auto& board, const State& state,
                           Move& move)
{
    if (!movement.steps().contains(move.action)) {
        return {Obstacle::Movement, state.cell};
    }
    if (const std::optional<Action> last = movement.hasHeading() ? map.headingOf(state) : std::nullopt;
        last && movement.forbids(turningBetween(*last, move.action))) {
        move.stepBefore = *last;
        return {Obstacle::Turn, state.cell};
    }
    return refusalOfStep(movement, map, board, state.cell, move.target, move);
}

/// Repeats the move's step for as long as it comes down on slippery ground.
template <typename Board>
void slide(const auto& movement, const TileMap& map, const Board& board, Move& move)
{
    if (movement.isWalking() && IsFixed<Board>) {
        // Only the last step of a walker on ice can be refused, so the others are skipped.
        const Cell lastIce = map.endOfIce(move.met, directionOf(move.action));
        move.length += std::abs(lastIce.row - move.met.row) + std::abs(lastIce.col - move.met.col);
        move.met = lastIce;
    }
    // A slide that wraps would otherwise go round for ever.
    while (isSlipperyUnder(movement, map, board.groundAt(move.met), move.met) && move.met != move.from) {
        const Cell next = movement.landingOf(move.met, move.action, map.size());
        if (refusalOfStep(movement, map, board, move.met, next, move)) {
            return;
        }
        move.met = next;
        ++move.length;
    }
}

Ending endingOn(const TileMap& map, const auto& board, const State& state)
{
    if (board.hasChaser(state.cell) || board.groundAt(state.cell).kind == TileKind::Pit) {
        return Ending::Loss;
    }
    const bool wins =
        state.cell == map.exit() && (~state.held & map.gemBits()) == 0 && board.emptyPads() == 0;
    return wins ? Ending::Win : Ending::None;
}

/// What follows on a board that changes, once the player has moved.
void changeBoard(const TileMap& map, Move& move)
{
    const BoardNow board(map, move.after);
    if (board.groundAt(move.from).kind == TileKind::CrackedFloor && move.after.cell != move.from) {
        move.events.brokeFloor = true;
        map.layout().broken.insert(move.after.changes, move.from);
    }
    if (map.tileAt(move.met).kind == TileKind::Switch) {
        move.events.threwSwitch = true;
        move.after.changes.front() ^= BoardLayout::SwitchedBit;
    }
    move.ending = endingOn(map, board, move.after);
    // A portal may put the player on the chaser's cell.
    move.events.isCaught = board.hasChaser(move.after.cell);
    move.events.lacksCrates = move.after.cell == map.exit() && board.emptyPads() > 0;
    if (move.ending == Ending::None) {
        moveChaser(map, move);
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

Symbol symbolOfRefusal(const auto& board, const Move& move)
{
    if (move.obstacle == Obstacle::Outside) {
        return symbols::Wall;
    }
    const bool isPush = move.obstacle == Obstacle::Crate && goesToASide(move.action);
    const Cell cell = isPush ? targetOf(move.met, move.action) : move.met;
    if (isPush && board.hasCrate(cell)) {
        return tileOf(TileKind::Crate).symbol;
    }
    return isPush && board.hasChaser(cell) ? tileOf(TileKind::Chaser).symbol : board.groundAt(cell).symbol;
}

template <typename Board>
void makeStep(const auto& movement, const TileMap& map, const Board& board, const State& state, Move& move)
{
    move.target = movement.landingOf(state.cell, move.action, map.size());
    move.met = move.target;
    Refusal refusal = refusalOfFirstStep(movement, map, board, state, move);
    if constexpr (!IsFixed<Board>) {
        if (refusal.obstacle == Obstacle::Crate && pushCrate(map, board, move)) {
            refusal = {};
        }
    }
    if (refusal) {
        move.obstacle = refusal.obstacle;
        move.met = refusal.cell;
        move.symbol = symbolOfRefusal(board, move);
        return;
    }

    move.length = 1;
    if (!move.events.pushed() && isSlipperyUnder(movement, map, board.groundAt(move.met), move.met)) {
        slide(movement, map, board, move);
    }
    const Tile& tile = board.groundAt(move.met);
    move.symbol = move.met == map.start()  ? symbols::Start
                  : move.met == map.exit() ? symbols::Exit
                                           : tile.symbol;
    move.cost = movement.costOf(move.action) * tile.cost;
    move.after.cell = move.met;
    if (movement.hasHeading()) {
        move.after.heading = movement.steps().numberOf(move.action) + 1;
    }
    takeEffect(map, tile, move);
    if constexpr (IsFixed<Board>) {
        move.ending = endingOn(map, board, move.after);
    } else {
        changeBoard(map, move);
    }
}

// Searches spend most of their time here, so all that it calls is inlined.
template <typename Board>
[[gnu::flatten]] void makeStepOn(const TileMap& map, const Board& board, const State& state, Move& move)
{
    if (map.movement().isWalking()) {
        makeStep(Walker(), map, board, state, move);
    } else {
        makeStep(map.movement(), map, board, state, move);
    }
}

} // namespace

Move transition(const TileMap& map, const State& state, Action action)
{
    assert(map.size().contains(state.cell) && map.layout().fits());
    Move move;
    move.action = action;
    move.from = state.cell;
    move.mapSize = map.size();
    move.after = state;
    if (map.isFixedBoard()) {
        makeStepOn(map, FixedBoard{map}, state, move);
    } else if (action == Action::Wait && map.layout().hasChaser) {
        move.target = state.cell;
        move.met = state.cell;
        move.cost = 1;
        moveChaser(map, move);
    } else {
        makeStepOn(map, BoardNow(map, state), state, move);
    }
    return move;
}

Cell BoardEvents::chaserAfter(int steps) const
{
    assert(steps <= chaserStepCount);
    Cell cell = chaserFrom;
    for (int step = 0; step < steps; ++step) {
        cell = neighbour(cell, chaserSteps[step]);
    }
    return cell;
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

bool mayBeSlippery(const TileMap& map, Cell cell)
{
    const Tile& tile = map.tileAt(cell);
    const bool mayBeFloor =
        !map.isFixedBoard() && mayTakeCrate(tile) && tile.kind != TileKind::Ice && !tile.hasPad();
    return isSlipperyUnder(map.movement(), map, mayBeFloor ? tileOf(TileKind::Floor) : tile, cell);
}

Ending endingAt(const TileMap& map, const State& state)
{
    return map.isFixedBoard() ? endingOn(map, FixedBoard{map}, state)
                              : endingOn(map, BoardNow(map, state), state);
}

State startingAt(const TileMap& map, Cell cell)
{
    return {cell, map.itemAt(cell)};
}

void sendBack(const TileMap& map, Move& fall)
{
    if (BoardNow(map, fall.after).hasCrate(map.start())) {
        return;
    }
    fall.ending = Ending::None;
    fall.after.cell = map.start();
    fall.after.heading = 0;
    moveChaser(map, fall);
}

State sentBackFrom(const TileMap& map, const State& fallen)
{
    Move fall{.after = fallen};
    if (BoardNow(map, fallen).groundAt(fallen.cell).kind == TileKind::Pit) {
        sendBack(map, fall);
    }
    return fall.after;
}

bool canStandOn(const TileMap& map, const State& state)
{
    if (!map.size().contains(state.cell)) {
        return false;
    }
    const BoardNow board(map, state);
    Held keyTried = 0;
    return obstacleAt(map, board.groundAt(state.cell), state.held, keyTried) == Obstacle::None &&
           !board.hasCrate(state.cell);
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
