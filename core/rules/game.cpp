#include "core/rules/game.h"

namespace mazewright {
namespace {

std::size_t visitedIndex(const Maze& maze, Cell cell)
{
    return static_cast<std::size_t>(cell.row) * maze.size().cols + cell.col;
}

Obstacle obstacleAt(const Maze& maze, Cell cell)
{
    if (maze.canStandOn(cell)) {
        return Obstacle::None;
    }
    return maze.size().contains(cell) ? Obstacle::Wall : Obstacle::Outside;
}

bool isWalledIn(const Maze& maze, Cell cell)
{
    return std::ranges::none_of(AllDirections,
                                [&](Action action) { return maze.canStandOn(neighbour(cell, action)); });
}

RewardRule ruleFor(const Maze& maze, const GameState& after)
{
    if (after.position == maze.exit()) {
        return RewardRule::Exit;
    }
    if (after.mode != TurnMode::Valid) {
        return after.mode == TurnMode::Blocked ? RewardRule::Blocked : RewardRule::Invalid;
    }
    return hasVisited(maze, after, after.position) ? RewardRule::Revisit : RewardRule::Move;
}

} // namespace

Hundredths rewardFor(RewardRule rule, const Scoring& scoring, Size size)
{
    switch (rule) {
    case RewardRule::Exit:
        return scoring.exit;
    case RewardRule::Blocked:
        return scoring.minimum(size) + scoring.blockedBelowMinimum;
    case RewardRule::Invalid:
        return scoring.invalid;
    case RewardRule::Revisit:
        return scoring.revisit;
    case RewardRule::Move:
        break;
    }
    return scoring.move;
}

bool canStartFrom(const Maze& maze, Cell cell)
{
    return maze.canStandOn(cell) && cell != maze.exit();
}

GameState newGame(const Maze& maze, Cell cell)
{
    return {.position = cell, .visited = std::vector<bool>(maze.size().cellCount())};
}

void restartGame(GameState& state, Cell cell)
{
    state = {.position = cell, .visited = std::move(state.visited)};
    state.visited.assign(state.visited.size(), false);
}

bool hasVisited(const Maze& maze, const GameState& state, Cell cell)
{
    return state.visited[visitedIndex(maze, cell)];
}

std::vector<Action> validActions(const Maze& maze, Cell cell)
{
    std::vector<Action> actions;
    for (const Action action : AllDirections) {
        if (maze.canStandOn(neighbour(cell, action))) {
            actions.push_back(action);
        }
    }
    return actions;
}

std::optional<Turn> step(const Maze& maze, const Rulebook& rules, GameState& state, Action action)
{
    if (state.status != Status::NotOver) {
        return std::nullopt;
    }
    state.visited[visitedIndex(maze, state.position)] = true;

    const Cell target = neighbour(state.position, action);
    const Obstacle obstacle = obstacleAt(maze, target);
    if (obstacle == Obstacle::None) {
        state.mode = TurnMode::Valid;
        state.position = target;
        ++state.moves;
    } else {
        state.mode = isWalledIn(maze, state.position) ? TurnMode::Blocked : TurnMode::Invalid;
    }

    const RewardRule rule = ruleFor(maze, state);
    const Hundredths reward = rules.scoring ? rewardFor(rule, *rules.scoring, maze.size()) : 0;
    state.total += reward;
    if (rules.scoring && state.total < rules.scoring->minimum(maze.size())) {
        state.status = Status::Lose;
    } else if (state.position == maze.exit()) {
        state.status = Status::Win;
    }
    return Turn{.action = action,
                .mode = state.mode,
                .obstacle = obstacle,
                .rule = rule,
                .target = target,
                .reward = reward,
                .position = state.position,
                .moves = state.moves,
                .status = state.status,
                .total = state.total};
}

} // namespace mazewright
