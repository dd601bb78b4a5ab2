#include "core/rules/game.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace mazewright {

namespace {

constexpr Hundredths BlockedBelowMinimum = 100;

std::size_t visitedIndex(const Maze& maze, Cell cell)
{
    return static_cast<std::size_t>(maze.size().indexOf(cell));
}

RewardRule ruleWithoutPast(const Move& move)
{
    if (move.ending == Ending::Win) {
        return RewardRule::Exit;
    }
    if (move.fell() || move.events.isCaught) {
        return RewardRule::Pit;
    }
    return move.moved() ? RewardRule::Move : RewardRule::Invalid;
}

RewardRule ruleFor(const Maze& maze, const GameState& game, const Move& move)
{
    const RewardRule rule = ruleWithoutPast(move);
    if (rule == RewardRule::Move && hasVisited(maze, game, move.after.cell)) {
        return RewardRule::Revisit;
    }
    const auto moves = [&](Action action) { return transition(maze, move.after, action).moved(); };
    if (rule == RewardRule::Invalid && std::ranges::none_of(maze.actions(), moves)) {
        return RewardRule::Blocked;
    }
    return rule;
}

TurnMode modeFor(const Move& move, RewardRule rule)
{
    if (move.moved()) {
        return TurnMode::Valid;
    }
    return rule == RewardRule::Blocked ? TurnMode::Blocked : TurnMode::Invalid;
}

/// The cell on which a move ends is left to the next turn, so that it does not yet count as visited.
void noteVisits(const Maze& maze, GameState& game, const Move& move)
{
    if (move.gained != 0) {
        game.visited.assign(game.visited.size(), false);
    } else if (move.length > 1 || move.jumped()) {
        move.forEachCell([&](Cell cell) {
            if (cell != move.after.cell) {
                game.visited[visitedIndex(maze, cell)] = true;
            }
        });
    }
}

/// To the nearest hundredth.
Hundredths timesCost(Hundredths reward, Cost cost)
{
    return cost == 1 ? reward : std::llround(static_cast<double>(reward) * cost.toReal());
}

/// The right angles, clockwise, by which a slip turns an action to either side.
constexpr int SlipRight = 1;
constexpr int SlipLeft = 3;

Action slipped(const Maze& maze, Action intended, int rightAngles)
{
    const Action turned = clockwise(intended, rightAngles);
    return maze.movement().steps().contains(turned) ? turned : intended;
}

} // namespace

Hundredths rewardFor(const Turn& turn, const Scoring& scoring, Size size)
{
    switch (turn.rule) {
    case RewardRule::Exit:
        return scoring.exit;
    case RewardRule::Pit:
        return scoring.pit;
    case RewardRule::Blocked:
        return scoring.minimumPerCell ? *scoring.minimum(size) - BlockedBelowMinimum : scoring.invalid;
    case RewardRule::Invalid:
        return scoring.invalid;
    case RewardRule::Revisit:
        return timesCost(scoring.revisit, turn.cost);
    case RewardRule::Move:
        break;
    }
    return timesCost(scoring.move, turn.cost);
}

bool canStartFrom(const Maze& maze, Cell cell)
{
    return canStandOn(maze, {cell}) && cell != maze.exit() && endingAt(maze, {cell}) == Ending::None;
}

GameState newGame(const Maze& maze, Cell cell, std::uint64_t seed)
{
    assert(canStandOn(maze, startingAt(maze, cell)));
    return {
        .here = startingAt(maze, cell), .seed = seed, .visited = std::vector<bool>(maze.size().cellCount())};
}

void restartGame(GameState& state, State origin)
{
    std::vector<bool> visited = std::move(state.visited);
    visited.assign(visited.size(), false);
    state = {.here = origin, .seed = state.seed, .visited = std::move(visited)};
}

bool hasVisited(const Maze& maze, const GameState& state, Cell cell)
{
    return state.visited[visitedIndex(maze, cell)];
}

std::int64_t usualTurnLimit(const Maze& maze)
{
    constexpr int TurnsPerCell = 10;
    return TurnsPerCell * maze.size().cellCount() * (maze.heldBits() + maze.layout().crateCount + 1);
}

std::array<Chance, 3> chancesOf(const Maze& maze, const Rulebook& rules, Action intended)
{
    return {Chance{intended, 1 - rules.slip}, Chance{slipped(maze, intended, SlipRight), rules.slip / 2},
            Chance{slipped(maze, intended, SlipLeft), rules.slip / 2}};
}

Action appliedAction(const Maze& maze, const Rulebook& rules, const GameState& state, Action intended)
{
    if (rules.slip == 0) {
        return intended;
    }
    // The seed is mixed first, so that the games of neighbouring seeds have nothing in common.
    const double draw =
        Random(Random(state.seed).next() ^ static_cast<std::uint64_t>(state.turns)).fraction();
    // The first half of the slip's chance goes right and the second left, with no branch to mispredict.
    const int slips = int{draw < rules.slip};
    const int slipsRight = int{draw < rules.slip / 2};
    const int rightAngles = slipsRight * SlipRight + (slips - slipsRight) * SlipLeft;
    return slipped(maze, intended, rightAngles);
}

Move moveUnder(const Maze& maze, const Rulebook& rules, const State& from, Action applied)
{
    Move move = transition(maze, from, applied);
    if (rules.pitSendsBack && move.fell()) {
        sendBack(maze, move);
    }
    return move;
}

std::vector<Move> openMovesFrom(const Maze& maze, const Rulebook& rules, const State& now, Cell cell)
{
    const State from = cell == now.cell ? now : now.at(cell).withoutHeading();
    if (!canStandOn(maze, from) || endingAt(maze, from) == Ending::Loss) {
        return {};
    }
    std::vector<Move> moves;
    for (const Action action : validActions(maze, from)) {
        moves.push_back(moveUnder(maze, rules, from, action));
    }
    return moves;
}

Turn plannedTurn(const Maze& maze, Rulebook rules, State from, Action applied)
{
    if (rules.scoring) {
        rules.scoring->minimumPerCell.reset();
    }
    const Move move = moveUnder(maze, rules, from, applied);
    return turnOf(maze, rules, move, ruleWithoutPast(move), {});
}

Turn turnOf(const Maze& maze, const Rulebook& rules, const Move& move, RewardRule rule, Totals before)
{
    Turn turn{move, move.action, modeFor(move, rule), rule};
    turn.reward = rules.scoring ? rewardFor(turn, *rules.scoring, maze.size()) : 0;
    turn.moves = before.moves + (move.moved() ? 1 : 0);
    turn.costSoFar = before.cost + move.cost;
    turn.total = before.total + turn.reward;
    if (move.ending == Ending::Loss || (rules.scoring && turn.total < rules.scoring->minimum(maze.size()))) {
        turn.status = Status::Lose;
    } else if (move.ending == Ending::Win) {
        turn.status = Status::Win;
    }
    return turn;
}

void GameState::setAfter(const Turn& turn)
{
    here = turn.after;
    mode = turn.mode;
    status = turn.status;
    moves = turn.moves;
    cost = turn.costSoFar;
    total = turn.total;
}

std::optional<Turn> step(const Maze& maze, const Rulebook& rules, GameState& state, Action action)
{
    if (state.status != Status::NotOver) {
        return std::nullopt;
    }
    state.visited[visitedIndex(maze, state.here.cell)] = true;
    const Move move = moveUnder(maze, rules, state.here, appliedAction(maze, rules, state, action));
    Turn turn = turnOf(maze, rules, move, ruleFor(maze, state, move), {state.moves, state.cost, state.total});
    turn.intended = action;
    ++state.turns;
    noteVisits(maze, state, move);
    state.setAfter(turn);
    return turn;
}

} // namespace mazewright
