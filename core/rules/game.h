#pragma once

#include "core/map/maze.h"
#include "core/map/transition.h"
#include "core/rules/rulebook.h"

namespace mazewright {

enum class TurnMode : std::uint8_t { Start, Valid, Invalid, Blocked };
enum class Status : std::uint8_t { NotOver, Win, Lose };

/// Which member of Scoring a turn earned.
enum class RewardRule : std::uint8_t { Exit, Blocked, Invalid, Revisit, Move, Pit };

struct Turn;

/// Everything about a game that changes. The map is no part of it.
struct GameState {
    State here;
    TurnMode mode = TurnMode::Start;
    Status status = Status::NotOver;
    int moves = 0;
    Cost cost;
    Hundredths total = 0;
    /// All turns, the refused ones too. With the seed, it decides whether the next one slips.
    std::int64_t turns = 0;
    std::uint64_t seed = 0;
    /// Row by row, since something was last picked up.
    std::vector<bool> visited;

    /// Takes all that the turn knows: not `turns`, `seed` or `visited`.
    void setAfter(const Turn& turn);

    bool operator==(const GameState&) const = default;
};

/// What a game has counted so far.
struct Totals {
    int moves = 0;
    Cost cost;
    Hundredths total = 0;
};

/// What one action did and why. Messages, the history and JSON are all views of this.
struct Turn : Move {
    /// What was asked for. `action` is what was applied, which differs after a slip.
    Action intended = Action::Left;
    TurnMode mode = TurnMode::Start;
    RewardRule rule = RewardRule::Move;
    Hundredths reward = 0;
    // The game after the turn.
    int moves = 0;
    Cost costSoFar;
    Status status = Status::NotOver;
    Hundredths total = 0;

    bool slipped() const { return intended != action; }
};

/// Any cell that can be stood on with nothing held, except the exit, a pit and the chaser's.
bool canStartFrom(const Maze& maze, Cell cell);
/// `cell` must pass `canStartFrom`.
GameState newGame(const Maze& maze, Cell cell, std::uint64_t seed = 0);
/// Begins again from `origin` with the same seed, without allocating.
void restartGame(GameState& state, State origin);
bool hasVisited(const Maze& maze, const GameState& state, Cell cell);

/// What a turn earns on a map of that size.
Hundredths rewardFor(const Turn& turn, const Scoring& scoring, Size size);

/// After this many turns, the game of a program, or an episode under rules without a minimum, is cut short:
/// ten for each cell, and as many again for each key letter, gem and crate.
std::int64_t usualTurnLimit(const Maze& maze);

struct Chance {
    Action applied = Action::Left;
    double probability = 0;
};
/// What an action may turn into: itself, and then the two at right angles to it. Where the movement lacks one
/// of those, the action stays itself.
std::array<Chance, 3> chancesOf(const Maze& maze, const Rulebook& rules, Action intended);
/// What it turns into on the game's next turn. Nothing but the seed and the turn's number decides that.
Action appliedAction(const Maze& maze, const Rulebook& rules, const GameState& state, Action intended);
/// `transition`, and then the way back to the start if the rules have one after a fall.
Move moveUnder(const Maze& maze, const Rulebook& rules, const State& from, Action applied);
/// The moves that would not be refused from any cell, if nothing slipped and the board were as it is `now`.
/// There are none from where the player cannot stand or has lost. A heading holds only in the player's own
/// cell.
std::vector<Move> openMovesFrom(const Maze& maze, const Rulebook& rules, const State& now, Cell cell);
/// A turn as planning sees it, which has no past: a revisit counts as a move, and there is no minimum.
Turn plannedTurn(const Maze& maze, Rulebook rules, State from, Action applied);

/// The turn that a move makes under a rule. Only the rule depends on more of the game than its totals.
Turn turnOf(const Maze& maze, const Rulebook& rules, const Move& move, RewardRule rule, Totals before);

/// The one function that takes a turn, whoever asked for it: the slip, `transition`, and then the counting
/// and the reward. It does not allocate. A game that is over ignores the action, and there is no turn.
std::optional<Turn> step(const Maze& maze, const Rulebook& rules, GameState& state, Action action);

} // namespace mazewright
