#pragma once

#include "core/models/game_model.h"
#include "core/models/playback.h"

#include <QObject>

#include <chrono>

namespace mazewright {

/// A route that plays itself once or is stepped through, from the start and under the classic rules, in a
/// game of its own.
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
    /// The same, but it waits before the first move.
    void prepare(const Maze& maze, Route route, Pace pace);
    void stop();

    /// Null until it is started, and once it is stopped.
    const GameModel* game() const { return m_game.maze() ? &m_game : nullptr; }
    /// It is playing, or has made a move.
    bool isUnderWay() const { return m_playback.isPlaying() || m_playback.position() > 0; }
    const Playback& playback() const { return m_playback; }
    Playback& playback() { return m_playback; }

signals:
    void changed();

private:
    void load(const Maze& maze, Route route, Pace pace);
    void show(int position);

    GameModel m_game;
    Route m_route;
    /// How many of its actions the game has been given.
    int m_shown = 0;
    Playback m_playback;
};

} // namespace mazewright
