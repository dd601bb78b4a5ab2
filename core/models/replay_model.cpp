#include "core/models/replay_model.h"

#include <QScopedValueRollback>

namespace mazewright {

namespace {

constexpr int MaxTurnsAtOnce = 100'000;

} // namespace

ReplayModel::ReplayModel(GameModel& game) : m_game(game)
{
    m_nextStretch.setSingleShot(true);
    m_nextStretch.callOnTimeout(this, &ReplayModel::advance);
    connect(&m_playback, &Playback::moved, this, &ReplayModel::advance);
    connect(&game, &GameModel::restarted, this, &ReplayModel::followRestart);
    connect(&game, &GameModel::played, this, &ReplayModel::followTurns);
    connect(&game, &GameModel::rewound, this, &ReplayModel::followTurns);
    followRestart();
}

void ReplayModel::followRestart()
{
    m_unplayed.clear();
    m_playback.setPlace(0, 0);
    m_playback.setTimePerStep(Playback::UsualTimePerStep);
    m_agreed = 0;
    if (m_pinned &&
        !(m_game.maze() && m_game.maze()->isCopyOf(m_pinned->maze) && m_game.origin() == m_pinned->origin)) {
        m_pinned.reset();
        m_pinnedTurns = {};
    }
    m_shown.setSeed(m_game.seed());
    m_shown.setFog(m_game.wantsFog());
    m_shown.start(m_game.maze(), m_game.rules(), m_game.origin());
    emit changed();
}

void ReplayModel::followTurns()
{
    if (!m_isPlayingRoute) { // any other turn ends the route
        m_unplayed.clear();
        seek(length());
    }
}

void ReplayModel::show(std::size_t count)
{
    m_agreed = std::min(m_agreed, count);
    if (const std::size_t had = m_shown.turns().size(); count < had) {
        m_shown.rewindTo(count);
    } else {
        m_shown.play(m_game.turns().actions(had, count));
    }
}

void ReplayModel::seek(int wanted)
{
    m_playback.setPlace(wanted, length());
    advance();
}

void ReplayModel::advance()
{

    const int next = std::min(m_playback.position(), position() + MaxTurnsAtOnce);
    if (const std::ptrdiff_t beyond = next - std::ssize(m_game.turns()); beyond > 0) {
        const QScopedValueRollback playing(m_isPlayingRoute, true);
        const Route stretch(m_unplayed.begin(), m_unplayed.begin() + beyond);
        m_unplayed.erase(m_unplayed.begin(), m_unplayed.begin() + beyond);
        m_game.play(stretch);
        if (!m_game.isRunning()) {
            m_unplayed.clear();
        }
    }
    m_playback.setPlace(m_playback.position(), length());
    show(std::min(next, m_playback.position()));
    if (position() < m_playback.position()) {
        m_nextStretch.start(0);
    } else {
        m_nextStretch.stop();
    }
    emit changed();
}

void ReplayModel::load(const Route& route)
{
    if (m_game.maze()) {
        m_game.reset(m_game.origin());
        m_game.setHelp({.wasShownTheWay = true});
        extend(route);
    }
}

void ReplayModel::extend(std::span<const Action> actions)
{
    m_unplayed.insert(m_unplayed.end(), actions.begin(), actions.end());
    m_playback.setPlace(m_playback.position(), length());
    emit changed();
}

void ReplayModel::pin()
{
    m_pinned = {*m_game.maze(), m_game.origin()};
    m_pinnedTurns = m_game.turns();
    m_game.reset(m_game.origin());
}

void ReplayModel::unpin()
{
    m_pinned.reset();
    m_pinnedTurns = {};
    m_agreed = 0;
    emit changed();
}

std::optional<std::size_t> ReplayModel::firstDifference() const
{
    const std::size_t shared = std::min(m_pinnedTurns.size(), m_shown.turns().size());
    while (m_agreed < shared && m_pinnedTurns.actionAt(m_agreed) == m_shown.turns().actionAt(m_agreed)) {
        ++m_agreed;
    }
    return m_agreed < shared ? std::optional(m_agreed) : std::nullopt;
}

void ReplayModel::compare(TurnLog pinned, const Route& other)
{
    m_game.reset();
    m_pinned = {*m_game.maze(), m_game.origin()};
    m_pinnedTurns = std::move(pinned);
    load(other);
    m_playback.setPlace(length(), length());
    if (other.size() > MaxTurnsAtOnce) {
        m_nextStretch.start(0); // Such a route has held the window for long enough already.
    } else {
        advance();
    }
}

Marks ReplayModel::pinnedMarks() const
{
    if (!m_pinned) {
        return {};
    }
    // Of a long route, the stretch around the turn that is shown.
    const std::size_t middle = std::min(m_shown.turns().size(), m_pinnedTurns.size());
    Marks marks{
        PathMark{MarkRole::Pinned, m_pinnedTurns.trail(middle - std::min(middle, GameModel::MaxTrailTurns),
                                                       middle + GameModel::MaxTrailTurns)}};
    if (const std::optional<std::size_t> index = firstDifference()) {
        marks.emplace_back(CellsMark{MarkRole::Pinned, {m_shown.turns()[*index].from}});
    }
    return marks;
}

void ReplayModel::watch(const Route& route)
{
    using namespace std::chrono_literals;
    constexpr std::chrono::milliseconds WholeRoute = 15s;
    constexpr std::chrono::milliseconds QuickestMove = 40ms;
    load(route);
    const std::chrono::milliseconds share = WholeRoute / std::max(length(), 1);
    m_playback.setTimePerStep(std::clamp(share, QuickestMove, Playback::UsualTimePerStep));
    m_playback.play();
}

} // namespace mazewright
