#include "core/rules/game.h"

#include <algorithm>

namespace mazewright {

namespace {

std::size_t visitedIndex(const Maze& maze, Cell cell)
{
    return static_cast<std::size_t>(maze.numberOf({cell}));
}

TurnMode modeOf(const Maze& maze, const Move& move)
{
    if (move.moved()) {
        return TurnMode::Valid;
    }
    const bool canMove = std::ranges::any_of(
        AllDirections, [&](Action action) { return transition(maze, move.after(), action).moved(); });
    return canMove ? TurnMode::Invalid : TurnMode::Blocked;
}

RewardRule ruleFor(const Maze& maze, const GameState& game, const Turn& turn)
{
    if (turn.ending != Ending::None) {
        return turn.ending == Ending::Win ? RewardRule::Exit : RewardRule::Pit;
    }
    if (!turn.moved()) {
        return turn.mode == TurnMode::Blocked ? RewardRule::Blocked : RewardRule::Invalid;
    }
    return hasVisited(maze, game, turn.position) ? RewardRule::Revisit : RewardRule::Move;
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

std::optional<Turn> step(const Maze& maze, const Rulebook& rules, GameState& state, Action action)
{
    if (state.status != Status::NotOver) {
        return std::nullopt;
    }
    state.visited[visitedIndex(maze, state.position)] = true;
    Turn turn{transition(maze, state.here(), action)};
    state.mode = turn.mode = modeOf(maze, turn);
    turn.rule = ruleFor(maze, state, turn);
    turn.reward = rules.scoring ? rewardFor(turn, *rules.scoring, maze.size()) : 0;
    noteVisits(maze, state, turn);

    state.position = turn.position;
    state.held = turn.held;
    turn.moves = state.moves += turn.moved() ? 1 : 0;
    turn.costSoFar = state.cost += turn.cost;
    turn.total = state.total += turn.reward;
    if (turn.ending == Ending::Fall || (rules.scoring && state.total < rules.scoring->minimum(maze.size()))) {
        state.status = Status::Lose;
    } else if (turn.ending == Ending::Win) {
        state.status = Status::Win;
    }
    turn.status = state.status;
    return turn;
}

} // namespace mazewright
