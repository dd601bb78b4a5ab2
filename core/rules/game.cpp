#include "core/rules/game.h"

#include <algorithm>

namespace mazewright {

namespace {

std::size_t visitedIndex(const Maze& maze, Cell cell)
{
    return static_cast<std::size_t>(maze.numberOf({cell}));
}

RewardRule ruleFor(const Maze& maze, const GameState& game, const Move& move)
{
    if (move.ending != Ending::None) {
        return move.ending == Ending::Win ? RewardRule::Exit : RewardRule::Pit;
    }
    if (move.moved()) {
        return hasVisited(maze, game, move.position) ? RewardRule::Revisit : RewardRule::Move;
    }
    const bool canMove = std::ranges::any_of(
        AllDirections, [&](Action action) { return transition(maze, move.after(), action).moved(); });
    return canMove ? RewardRule::Invalid : RewardRule::Blocked;
}

/// The cell on which a move ends is left to the next turn, so that it does not yet count as visited.
void noteVisits(const Maze& maze, GameState& game, const Move& move)
{
    if (move.gained != 0) {
        game.visited.assign(game.visited.size(), false);
    } else if (move.length > 1 || move.jumped()) {
        move.forEachCell([&](Cell cell) {
            if (cell != move.position) {
                game.visited[visitedIndex(maze, cell)] = true;
            }
        });
    }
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
        return scoring.minimum(size) + scoring.blockedBelowMinimum;
    case RewardRule::Invalid:
        return scoring.invalid;
    case RewardRule::Revisit:
        return scoring.revisit * turn.cost;
    case RewardRule::Move:
        break;
    }
    return scoring.move * turn.cost;
}

bool canStartFrom(const Maze& maze, Cell cell)
{
    return canStandOn(maze, {cell}) && cell != maze.exit() && endingAt(maze, {cell}) == Ending::None;
}

GameState newGame(const Maze& maze, Cell cell)
{
    return {.position = cell,
            .held = startingAt(maze, cell).held,
            .visited = std::vector<bool>(maze.size().cellCount())};
}

void restartGame(GameState& state, State origin)
{
    state = {.position = origin.cell, .held = origin.held, .visited = std::move(state.visited)};
    state.visited.assign(state.visited.size(), false);
}

bool hasVisited(const Maze& maze, const GameState& state, Cell cell)
{
    return state.visited[visitedIndex(maze, cell)];
}

Turn turnOf(const Maze& maze, const Rulebook& rules, const Move& move, RewardRule rule, Totals before)
{
    Turn turn{move,
              move.moved()                  ? TurnMode::Valid
              : rule == RewardRule::Blocked ? TurnMode::Blocked
                                            : TurnMode::Invalid,
              rule};
    turn.reward = rules.scoring ? rewardFor(turn, *rules.scoring, maze.size()) : 0;
    turn.moves = before.moves + (move.moved() ? 1 : 0);
    turn.costSoFar = before.cost + move.cost;
    turn.total = before.total + turn.reward;
    if (move.ending == Ending::Fall || (rules.scoring && turn.total < rules.scoring->minimum(maze.size()))) {
        turn.status = Status::Lose;
    } else if (move.ending == Ending::Win) {
        turn.status = Status::Win;
    }
    return turn;
}

void GameState::setAfter(const Turn& turn)
{
    position = turn.position;
    held = turn.held;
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
    state.visited[visitedIndex(maze, state.position)] = true;
    const Move move = transition(maze, state.here(), action);
    const Turn turn =
        turnOf(maze, rules, move, ruleFor(maze, state, move), {state.moves, state.cost, state.total});
    noteVisits(maze, state, move);
    state.setAfter(turn);
    return turn;
}

} // namespace mazewright
