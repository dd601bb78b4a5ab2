#pragma once

#include "core/map/maze.h"
#include "core/rules/rulebook.h"

namespace mazewright {

using Action = Direction;

enum class TurnMode : std::uint8_t { Start, Valid, Invalid, Blocked };
enum class Status : std::uint8_t { NotOver, Win, Lose };
enum class Obstacle : std::uint8_t { None, Wall, Outside };
/// Which member of Scoring a turn earned.
enum class RewardRule : std::uint8_t { Exit, Blocked, Invalid, Revisit, Move };

/// Everything about a game that changes. The map is no part of it.
struct GameState {
    Cell position;
    TurnMode mode = TurnMode::Start;
    Status status = Status::NotOver;
    int moves = 0;
    Hundredths total = 0;
    /// Row by row.
    std::vector<bool> visited;

    bool operator==(const GameState&) const = default;
};

/// What one action did and why. Messages, the history and JSON are all views of this.
struct Turn {
    Action action = Action::Left;
    TurnMode mode = TurnMode::Start;
    Obstacle obstacle = Obstacle::None;
    RewardRule rule = RewardRule::Move;
    /// The cell that the action pointed at.
    Cell target;
    Hundredths reward = 0;
    // The state after the turn.
    Cell position;
    int moves = 0;
    Status status = Status::NotOver;
    Hundredths total = 0;

    bool moved() const { return mode == TurnMode::Valid; }
};

/// Any open cell but the exit.
bool canStartFrom(const Maze& maze, Cell cell);
/// `cell` must pass `canStartFrom`.
GameState newGame(const Maze& maze, Cell cell);

/// Back to the state of `newGame`, without allocating.
void restartGame(GameState& state, Cell cell);
bool hasVisited(const Maze& maze, const GameState& state, Cell cell);

/// The actions that lead from `cell` to a cell that can be stood on, in the order of their numbers.
std::vector<Action> validActions(const Maze& maze, Cell cell);

/// What a rule earns on a map of that size.
Hundredths rewardFor(RewardRule rule, const Scoring& scoring, Size size);

/// The one function that applies an action, whoever asked for it. It takes constant time and does not
/// allocate. A game that is over ignores the action, and there is no turn.
std::optional<Turn> step(const Maze& maze, const Rulebook& rules, GameState& state, Action action);

} // namespace mazewright
