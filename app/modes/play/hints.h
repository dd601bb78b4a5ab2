#pragma once

#include "app/modes/play/play_status.h"
#include "core/map/transition.h"
#include "core/models/marks.h"

#include <QObject>

#include <optional>

namespace mazewright {

class GameModel;
class UndoHistory;

/// Gives a player the next move of a best route, or in a trap the way back out of it.
class Hints : public QObject {
    Q_OBJECT

public:
    Hints(GameModel& game, UndoHistory& history, QObject* parent);

    void give();
    /// Whether a hint has found that the game can no longer be won, but could be earlier.
    bool knowsWayOut() const { return m_wayOut.has_value(); }
    void leaveTrap();
    Marks marks() const;

signals:
    void told(const mazewright::PlayStatus::Notice& notice);

private:
    /// Marks the move, and returns the words for it.
    PlayStatus::Notice pointAt(Action action);
    void tellOfTrap();

    GameModel& m_game;
    UndoHistory& m_history;
    std::optional<Move> m_hint;
    /// A hint was asked for before the guide was ready.
    bool m_isAwaited = false;
    /// How many turns to keep so that the game can be won again.
    std::optional<std::size_t> m_wayOut;
};

} // namespace mazewright
