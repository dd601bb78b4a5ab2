#include "core/models/demonstration.h"

#include <QSignalBlocker>

#include <algorithm>

namespace mazewright {

Demonstration::Demonstration()
{
    connect(&m_playback, &Playback::moved, this, &Demonstration::show);
    connect(&m_playback, &Playback::changed, this, &Demonstration::changed);
    connect(&m_game, &GameModel::guideReady, this, &Demonstration::changed);
}

void Demonstration::load(const Maze& maze, Route route, Pace pace)
{
    constexpr std::chrono::milliseconds QuickestMove{15};
    Q_ASSERT(!route.empty());
    m_route = std::move(route);
    m_shown = 0;
    m_game.setMaze(maze);
    const auto moves = static_cast<int>(m_route.size());
    m_playback.setTimePerStep(std::clamp(pace.wholeRoute / moves, QuickestMove, pace.slowestMove));
    // Until it plays, a listener would take it for finished.
    const QSignalBlocker quiet(this);
    m_playback.pause();
    m_playback.setPlace(0, moves);
}

void Demonstration::start(const Maze& maze, Route route, Pace pace)
{
    load(maze, std::move(route), pace);
    m_playback.play();
}

void Demonstration::prepare(const Maze& maze, Route route, Pace pace)
{
    load(maze, std::move(route), pace);
    emit changed();
}

void Demonstration::show(int position)
{
    if (position >= m_shown) {
        m_game.play({m_route.begin() + m_shown, m_route.begin() + position});
    } else {
        // A game leaves out the actions that its maze lacks, and those after its end.
        const auto isKnown = [this](Action action) { return m_game.maze()->actions().contains(action); };
        const auto turns =
            static_cast<std::size_t>(std::count_if(m_route.begin(), m_route.begin() + position, isKnown));
        m_game.rewindTo(std::min(turns, m_game.turns().size()));
    }
    m_shown = position;
}

void Demonstration::stop()
{
    if (game()) {
        m_game.setMaze(std::nullopt);
        m_shown = 0;
        m_playback.setPlace(0, 0);
    }
}

} // namespace mazewright
