#pragma once

#include "core/map/maze.h"
#include "core/rules/rulebook.h"
#include "core/rules/stars.h"

#include <QObject>

#include <chrono>
#include <optional>
#include <variant>
#include <vector>

namespace mazewright {

class GameModel;
class RecordKeeper;

/// Undo and Redo for a player. A step is a move or a restart. A refused move is no step, and goes with the
/// move before it. Another map, other rules or fog begin another history.
class UndoHistory : public QObject {
    Q_OBJECT

public:
    enum class Step { Move, Restart };

    /// `records` belong to `game`.
    UndoHistory(GameModel& game, RecordKeeper& records);

    bool canUndo() const;
    bool canRedo() const;
    /// It says what kind of step it took back. It must be possible, and so must `redo`.
    Step undo();
    void redo();
    /// Takes back all but the first `count` turns, as one step.
    void undoTo(std::size_t count);
    /// For when the board is given to another game, such as a race.
    void clear();

signals:
    /// The game's own `changed` follows every other change of what can be undone.
    void cleared();

private:
    /// What two games must share for one to be a restart of the other.
    struct Setting {
        std::optional<Maze> maze;
        Rulebook rules;
        int sight = 0;
        Cell origin;
    };

    /// A game that has left the board, by a restart or by the Undo of one.
    struct EndedGame {
        Route route;
        Help help;
        std::chrono::milliseconds time{};
        std::uint64_t seed = 0;
    };

    struct UndoneTurns {
        /// How many turns came before them.
        std::size_t first = 0;
        Route route;
    };

    /// The index of the last turn that was not refused.
    std::optional<std::size_t> lastMove() const;
    EndedGame gameOnTheBoard() const;
    void restore(const EndedGame& game);
    void noteEndedGame();
    void followRestart();
    void followTurns(int count);

    GameModel& m_game;
    RecordKeeper& m_records;
    Setting m_setting;
    /// The latest is the last, in both.
    std::vector<EndedGame> m_ended;
    std::vector<std::variant<UndoneTurns, EndedGame>> m_undone;
    /// While this is set, the game changes because of an Undo or a Redo, and not because of the player.
    bool m_isStepping = false;
};

} // namespace mazewright
