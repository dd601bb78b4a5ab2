#include "core/models/demonstration.h"

#include <QSignalBlocker>

#include <algorithm>

namespace mazewright {

Demonstration::Demonstration()
{
    connect(&m_playback, &Playback::moved, this,
            [this](int position) { m_game.play({m_route.at(position - 1)}); });
    connect(&m_playback, &Playback::changed, this, &Demonstration::changed);
    connect(&m_game, &GameModel::guideReady, this, &Demonstration::changed);
}

void Demonstration::start(const Maze& maze, Route route, Pace pace)
{
    constexpr std::chrono::milliseconds QuickestMove{15};
    Q_ASSERT(!route.empty());
    m_route = std::move(route);
    m_game.setMaze(maze);
    const auto moves = static_cast<int>(m_route.size());
    m_playback.setTimePerStep(std::clamp(pace.wholeRoute / moves, QuickestMove, pace.slowestMove));
    {
        // Until it plays, a listener would take it for finished.
        const QSignalBlocker quiet(this);
        m_playback.setPlace(0, moves);
        m_playback.play();
    }
    emit changed();
}

void Demonstration::stop()
{
    if (game()) {
        m_game.setMaze(std::nullopt);
        m_playback.setPlace(0, 0);
    }
}

} // namespace mazewright
