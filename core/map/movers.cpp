#include "core/map/movers.h"

namespace mazewright {
namespace {

/// The side on which the chaser steps towards the player. Nothing if it stays.
std::optional<Direction> sideTowards(const BoardNow& board, Cell chaser, Cell player)
{
    const auto isFree = [&](Direction side) {
        using enum TileKind;
        const Cell cell = neighbour(chaser, side);
        const TileKind ground = board.groundAt(cell).kind;
        return ground != Wall && ground != Door && ground != ShutBars && ground != Pit &&
               !board.hasCrate(cell);
    };
    const Direction across = player.col < chaser.col ? Direction::Left : Direction::Right;
    if (player.col != chaser.col && isFree(across)) {
        return across;
    }
    const Direction upOrDown = player.row < chaser.row ? Direction::Up : Direction::Down;
    if (player.row != chaser.row && isFree(upOrDown)) {
        return upOrDown;
    }
    return std::nullopt;
}

} // namespace

bool pushCrate(const TileMap& map, const BoardNow& board, Move& move)
{
    const auto isFree = [&](Cell cell) {
        return takesCrate(board.groundAt(cell)) && !board.hasCrate(cell) && !board.hasChaser(cell) &&
               cell != move.from;
    };
    if (!goesToASide(move.action) || !isFree(targetOf(move.target, move.action))) {
        return false;
    }
    Cell end = targetOf(move.target, move.action);
    move.events.pushLength = 1;
    while (board.groundAt(end).kind == TileKind::Ice && isFree(targetOf(end, move.action))) {
        end = targetOf(end, move.action);
        ++move.events.pushLength;
    }
    move.events.groundOfCrate = board.groundAt(end).kind;
    if (move.events.filledPit()) {
        map.layout().crates.erase(move.after.changes, move.target);
        map.layout().filled.insert(move.after.changes, end);
    } else {
        map.layout().crates.move(move.after.changes, move.target, end);
    }
    return true;
}

void moveChaser(const TileMap& map, Move& move)
{
    const BoardNow board(map, move.after);
    const std::optional<Cell> from = board.chaser();
    if (!from) {
        return;
    }
    BoardEvents& events = move.events;
    events.wasChased = true;
    events.chaserFrom = *from;
    Cell chaser = *from;
    while (events.chaserStepCount < ChaserSteps) {
        const std::optional<Direction> side = sideTowards(board, chaser, move.after.cell);
        if (!side) {
            break;
        }
        chaser = neighbour(chaser, *side);
        events.chaserSteps[events.chaserStepCount] = *side;
        ++events.chaserStepCount;
    }
    map.layout().chaser.move(move.after.changes, *from, chaser);
    if (chaser == move.after.cell) {
        events.isCaught = true;
        move.ending = Ending::Loss;
    }
}

} // namespace mazewright
