#pragma once

#include "app/session/game_saver.h"
#include "core/store/saved_games.h"

#include <QObject>

namespace mazewright {

class GameModel;
class RecordKeeper;

/// Remembers the unfinished games on the open map, one for each choice of rules and fog, and gives them back
/// after whatever interrupted them.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    /// `records` belong to `game`.
    GameKeeper(GameModel& game, RecordKeeper& records, const QString& dataFolder);

    GameSaver& saver() { return m_saver; }

    /// Another map is open, under that name among the saved games. Its latest game is now due.
    void followMap(const QString& savedName);
    /// This game is due, as it is, even if it is over.
    void expect(const SavedGame& game);
    /// The game on the board is about to be interrupted. Whichever fits the rules and the fog is then due.
    void setAside();
    /// No game is due, so the one that starts next takes the place of the one that was kept.
    void startAfresh() { m_due = Due::None; }

    // These two need a game on the open map, whose fingerprint is known.

    /// Plays the game that is due, if there is one for the map as it is now.
    void giveBack();
    /// Takes note of the game on the board, unless another is due, and stores it if `place` has a name. Of
    /// `map`, only the fields that say how to open the map are read.
    void keep(SavedGame map, SavedGames::Place place);

signals:
    /// A game that has turns was given back.
    void resumed();

private:
    enum class Due { None, SameChoices, Latest, Expected };

    const SavedGame* dueGame() const;
    bool isOver(const SavedGame& game) const;

    GameModel& m_game;
    RecordKeeper& m_records;
    GameSaver m_saver;
    /// The latest first. After an edit, some belong to another version of the map, which Undo may bring back.
    std::vector<SavedGame> m_games;
    SavedGame m_expected;
    Due m_due = Due::None;
    bool m_isReplaying = false;
};

} // namespace mazewright
