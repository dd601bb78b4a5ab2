#pragma once

#include "core/models/game_model.h"
#include "core/text/status_text.h"

#include <QTimer>

namespace mazewright {

/// Plays the shortest way into a trap, a move at a time.
class TrapDemo : public QObject {
    Q_OBJECT

public:
    TrapDemo();

    void start(const Maze& maze, Route route);
    void stop();

    /// Null unless it is being shown.
    const GameModel* game() const { return m_game.maze() ? &m_game : nullptr; }
    StatusText status() const;

signals:
    void changed();

private:
    void playNextMove();

    GameModel m_game;
    Route m_route;
    QTimer m_timer;
};

} // namespace mazewright
