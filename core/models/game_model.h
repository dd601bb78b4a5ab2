#pragma once

#include "core/analysis/search.h"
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
    Cell origin() const { return m_origin; }
    const std::vector<Turn>& turns() const { return m_turns; }
    /// There is a game, and it is not over.
    bool isRunning() const { return m_maze && m_state.status == Status::NotOver; }
    bool canStepBack() const { return isRunning() && !m_turns.empty(); }
    /// The cells that the player has stood on, in order.
    std::vector<Cell> trail() const;

    /// Starts a new game on the maze, or ends the game if there is none.
    void setMaze(std::optional<Maze> maze);
    /// The same, with the rules and a cell that passes `canStartFrom`.
    void start(std::optional<Maze> maze, const Rulebook& rules, std::optional<Cell> from = {});
    /// Starts again, where this game began, under these rules.
    void setRules(const Rulebook& rules);
    /// Starts again from the start, or from a cell that passes `canStartFrom`.
    void reset(std::optional<Cell> from = {});
    /// Takes one ordinary turn for each action, until the game is over.
    void play(const Route& actions);
    /// Undoes the last turn, a refused one too.
    void stepBack();

    /// Keeps only the first `count` turns, even of a game that is over.
    void rewindTo(std::size_t count);
    /// A game that used a hint or a typed route sets no personal best.
    void noteHelp() { m_wasHelped = true; }
    /// The next move of a shortest route from where the player stands.
    std::optional<Action> shortestStep() const;
    /// The same, for a player, who has then been helped.
    std::optional<Action> takeHint();
    /// How far the exit is from where the player stands.
    int movesLeft() const;
    /// The fewest moves in which this game could be won.
    int shortestMoves() const;

signals:
    void restarted();
    /// `count` turns were added.
    void played(int count);
    void steppedBack();
    /// Follows each of the three above.
    void changed();

private:
    const Search& searchFromExit() const;

    std::optional<Maze> m_maze;
    Rulebook m_rules = classicRules();
    Cell m_origin;
    GameState m_state;
    std::vector<Turn> m_turns;
    bool m_wasHelped = false;
    mutable std::optional<Search> m_searchFromExit; // made when first needed
};

} // namespace mazewright
