#pragma once

#include "core/models/game_model.h"
#include "core/models/marks.h"
#include "core/models/playback.h"

#include <QTimer>

namespace mazewright {

/// A game as it stood after any of its turns, and a pinned route to compare it with. Looking back changes
/// nothing in the game, and whatever does happen in the game brings the replay up to date.
class ReplayModel : public QObject {
    Q_OBJECT

public:
    explicit ReplayModel(GameModel& game);

    /// Its steps are the turns. On a long way forwards, its position is ahead of the game that is shown.
    Playback& playback() { return m_playback; }
    /// The game after `position()` turns.
    const GameModel& shown() const { return m_shown; }
    int position() const { return static_cast<int>(m_shown.turns().size()); }
    /// The turns of the game, and those of a route that have yet to be played.
    int length() const { return static_cast<int>(m_game.turns().size() + m_unplayed.size()); }
    bool isLookingBack() const { return m_shown.turns().size() < m_game.turns().size(); }
    /// A long way forwards is gone a stretch at a time, between events, until it is called again.
    void seek(int wanted);
    /// Starts the game again. Seeking forwards then plays the route.
    void load(const Route& route);
    /// Loads a route and plays it, the faster the longer it is.
    void watch(const Route& route);

    /// Adds to the end of the route that was loaded.
    void extend(std::span<const Action> actions);

    bool hasPinned() const { return m_pinned.has_value(); }
    /// Keeps the game's route until the map changes, and starts the game again.
    void pin();
    void unpin();
    /// Empty if there is none.
    const TurnLog& pinnedTurns() const { return m_pinnedTurns; }
    /// The index of the first turn in which the shown game takes another action than the pinned route.
    std::optional<std::size_t> firstDifference() const;
    /// Pins one route from the start, and plays another.
    void compare(TurnLog pinned, const Route& other);
    Marks pinnedMarks() const;

signals:
    void changed();

private:
    struct Pinned {
        Maze maze;
        Cell origin;
    };

    void followRestart();
    void followTurns();
    void advance();
    void show(std::size_t count);

    GameModel& m_game;
    GameModel m_shown;
    std::deque<Action> m_unplayed;
    std::optional<Pinned> m_pinned;
    TurnLog m_pinnedTurns;
    /// The shown game and the pinned route are known to agree in this many turns.
    mutable std::size_t m_agreed = 0;
    Playback m_playback;
    bool m_isPlayingRoute = false;
    QTimer m_nextStretch;
};

} // namespace mazewright
