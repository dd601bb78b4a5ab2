#pragma once

#include "core/map/maze.h"
#include "core/map/transition.h"
#include "core/rules/rulebook.h"

namespace mazewright {

using Action = Direction;

enum class TurnMode : std::uint8_t { Start, Valid, Invalid, Blocked };
enum class Status : std::uint8_t { NotOver, Win, Lose };

/// Which member of Scoring a turn earned.
enum class RewardRule : std::uint8_t { Exit, Blocked, Invalid, Revisit, Move, Pit };

struct Turn;

/// Everything about a game that changes. The map is no part of it.
struct GameState {
    Cell position;
    Held held = 0;
    TurnMode mode = TurnMode::Start;
    Status status = Status::NotOver;
    int moves = 0;
    std::int64_t cost = 0;
    Hundredths total = 0;
    /// Row by row, since something was last picked up.
    std::vector<bool> visited;

    State here() const { return {position, held}; }
    /// Takes all but `visited` from the turn.
    void setAfter(const Turn& turn);

    bool operator==(const GameState&) const = default;
};

/// What a game has counted so far.
struct Totals {
    int moves = 0;
    std::int64_t cost = 0;
    Hundredths total = 0;
};

/// What one action did and why. Messages, the history and JSON are all views of this.
struct Turn : Move {
    TurnMode mode = TurnMode::Start;
    RewardRule rule = RewardRule::Move;
    Hundredths reward = 0;
    // The game after the turn.
    int moves = 0;
    std::int64_t costSoFar = 0;
    Status status = Status::NotOver;
    Hundredths total = 0;
};

/// Any cell that can be stood on with nothing held, except the exit and a pit.
bool canStartFrom(const Maze& maze, Cell cell);
/// `cell` must pass `canStartFrom`.
GameState newGame(const Maze& maze, Cell cell);

/// Begins again from `origin`, without allocating.
void restartGame(GameState& state, State origin);
bool hasVisited(const Maze& maze, const GameState& state, Cell cell);

/// What a turn earns on a map of that size.
Hundredths rewardFor(const Turn& turn, const Scoring& scoring, Size size);

/// The turn that a move makes under a rule. Only the rule depends on more of the game than its totals.
Turn turnOf(const Maze& maze, const Rulebook& rules, const Move& move, RewardRule rule, Totals before);

/// The one function that takes a turn, whoever asked for it: `transition`, and then the counting and the
/// reward. It does not allocate. A game that is over ignores the action, and there is no turn.
std::optional<Turn> step(const Maze& maze, const Rulebook& rules, GameState& state, Action action);

} // namespace mazewright
