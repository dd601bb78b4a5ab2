#pragma once

#include "core/models/game_model.h"
#include "core/models/playback.h"

#include <QObject>

#include <chrono>

namespace mazewright {

/// A route that plays itself once, from the start and under the classic rules, in a game of its own.
class Demonstration : public QObject {
    Q_OBJECT

public:
    struct Pace {
        std::chrono::milliseconds wholeRoute;
        /// A short route ends sooner rather than go slower than this.
        std::chrono::milliseconds slowestMove;
    };

    Demonstration();

    void start(const Maze& maze, Route route, Pace pace);
    void stop();

    /// Null until it is started, and once it is stopped.
    const GameModel* game() const { return m_game.maze() ? &m_game : nullptr; }
    const Playback& playback() const { return m_playback; }

signals:
    void changed();

private:
    GameModel m_game;
    Route m_route;
    Playback m_playback;
};

} // namespace mazewright
