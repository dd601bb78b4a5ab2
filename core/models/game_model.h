#pragma once

#include "core/analysis/guide.h"
#include "core/rules/route.h"

#include <QObject>

namespace mazewright {

/// A game and its turns. It keeps no old states: stepping back replays. Without a maze there is no game,
/// and every request is ignored.
class GameModel : public QObject {
    Q_OBJECT

public:
    const std::optional<Maze>& maze() const { return m_maze; }
    /// Meaningful only while there is a maze.
    const GameState& state() const { return m_state; }
    const Rulebook& rules() const { return m_rules; }
    /// Whether this game has had a hint or a step back.
    bool wasHelped() const { return m_wasHelped; }
    /// Where the game began.
    Cell origin() const { return m_origin.cell; }
    const std::vector<Turn>& turns() const { return m_turns; }
    /// There is a game, and it is not over.
    bool isRunning() const { return m_maze && m_state.status == Status::NotOver; }
    bool hasFallen() const { return !m_turns.empty() && m_turns.back().ending == Ending::Fall; }
    bool canStepBack() const { return (isRunning() && !m_turns.empty()) || hasFallen(); }
    /// The cells that the player has stood on or passed, in order.
    std::vector<Cell> trail() const;

    /// Starts a new game on the maze, or ends the game if there is none.
    void setMaze(std::optional<Maze> maze);
    /// The same, with the rules and a cell that passes `canStartFrom`.
    void start(std::optional<Maze> maze, const Rulebook& rules, std::optional<Cell> from = {});
    /// Starts again, where this game began, under these rules.
    void setRules(const Rulebook& rules);
    /// Starts again from the start, or from a cell that passes `canStartFrom`.
    void reset(std::optional<Cell> from = {});
    /// Starts again in a state in which a game goes on.
    void resume(State from);
    /// Takes one ordinary turn for each action, until the game is over.
    void play(const Route& actions);
    /// Undoes the last turn, a refused one too.
    void stepBack();

    /// Keeps only the first `count` turns, even of a game that is over.
    void rewindTo(std::size_t count);
    /// A game that used a hint or a typed route sets no personal best.
    void noteHelp() { m_wasHelped = true; }
    /// There must be a maze. It is made when it is first needed.
    const Guide& guide() const;
    /// The next move of a best route. Nothing if the game is over, or can no longer be won.
    std::optional<Action> bestAction() const;
    /// The same, for a player, who has then been helped.
    std::optional<Action> takeHint();
    /// The most turns to keep so that the game can still be won. Nothing if it never could.
    std::optional<std::size_t> lastWinnableTurn() const;
    /// The moves of a best route from where the player stands. Nothing if no route wins.
    std::optional<int> movesLeft() const;
    /// The least cost at which this game could be won. Without mud, that is the fewest moves.
    std::int64_t leastCost() const;

signals:
    void restarted();
    /// `count` turns were added.
    void played(int count);
    void steppedBack();
    /// Follows each of the three above.
    void changed();

private:
    std::optional<Maze> m_maze;
    Rulebook m_rules = classicRules();
    State m_origin;
    GameState m_state;
    std::vector<Turn> m_turns;
    bool m_wasHelped = false;
    mutable std::optional<Guide> m_guide;
};

} // namespace mazewright
