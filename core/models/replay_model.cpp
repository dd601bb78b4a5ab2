#include "core/models/replay_model.h"

#include "core/analysis/solution.h"

namespace mazewright {

ReplayModel::ReplayModel(GameModel& game) : m_game(game)
{
    const auto catchUp = [this] {
        m_unplayed.clear();
        show(m_game.turns().size());
    };
    connect(&game, &GameModel::restarted, this, &ReplayModel::followRestart);
    connect(&game, &GameModel::played, this, catchUp);
    connect(&game, &GameModel::steppedBack, this, catchUp);
    followRestart();
}

void ReplayModel::followRestart()
{
    m_unplayed.clear();
    if (m_pinned &&
        !(m_game.maze() && m_game.maze()->isCopyOf(m_pinned->maze) && m_game.origin() == m_pinned->origin)) {
        m_pinned.reset();
    }
    m_shown.start(m_game.maze(), m_game.rules(), m_game.origin());
    emit changed();
}

void ReplayModel::show(std::size_t count)
{
    if (const std::size_t had = m_shown.turns().size(); count < had) {
        m_shown.rewindTo(count);
    } else {
        m_shown.play(actionsOf({m_game.turns().begin() + static_cast<std::ptrdiff_t>(had),
                                m_game.turns().begin() + static_cast<std::ptrdiff_t>(count)}));
    }
    emit changed();
}

void ReplayModel::seek(int wanted)
{
    wanted = std::clamp(wanted, 0, length());
    const std::ptrdiff_t beyond = wanted - std::ssize(m_game.turns());
    if (beyond <= 0) {
        show(wanted);
        return;
    }
    // The rest is set aside, as any other turn ends the route.
    std::deque<Action> rest = std::exchange(m_unplayed, {});
    {
        const QSignalBlocker quiet(this);
        m_game.play({rest.begin(), rest.begin() + beyond});
    }
    rest.erase(rest.begin(), rest.begin() + beyond);
    m_unplayed = std::move(rest);
    emit changed();
}

void ReplayModel::load(const Route& route)
{
    if (m_game.maze()) {
        m_game.reset(m_game.origin());
        m_game.noteHelp();
        extend(actionsOf(turnsOf(*m_game.maze(), m_game.rules(), m_game.origin(), route)));
    }
}

void ReplayModel::extend(std::span<const Action> actions)
{
    m_unplayed.insert(m_unplayed.end(), actions.begin(), actions.end());
    emit changed();
}

void ReplayModel::pin()
{
    m_pinned = {*m_game.maze(), m_game.origin(), actionsOf(m_game.turns())};
    m_game.reset(m_game.origin());
}

void ReplayModel::unpin()
{
    m_pinned.reset();
    emit changed();
}

std::vector<Turn> ReplayModel::pinnedTurns() const
{
    return m_pinned ? turnsOf(m_pinned->maze, m_game.rules(), m_pinned->origin, m_pinned->route)
                    : std::vector<Turn>();
}

std::optional<std::size_t> ReplayModel::firstDifference() const
{
    if (!m_pinned) {
        return std::nullopt;
    }
    const auto [pinned, turn] =
        std::ranges::mismatch(m_pinned->route, m_shown.turns(), {}, {}, &Turn::action);
    const bool differ = pinned != m_pinned->route.end() && turn != m_shown.turns().end();
    return differ ? std::optional<std::size_t>(pinned - m_pinned->route.begin()) : std::nullopt;
}

bool ReplayModel::compareShortestRoutes()
{
    const Maze maze = *m_game.maze();
    const auto [one, other] = outermostRoutes(maze);
    if (one != other) {
        m_game.reset();
        m_pinned = {maze, maze.start(), one};
        load(other);
        seek(length());
    }
    return one != other;
}

Marks ReplayModel::pinnedMarks() const
{
    if (!m_pinned) {
        return {};
    }
    Marks marks{PathMark{MarkRole::Pinned, trailOf(m_pinned->origin, pinnedTurns())}};
    if (const std::optional<std::size_t> index = firstDifference()) {
        marks.emplace_back(CellsMark{
            MarkRole::Pinned, {*index == 0 ? m_shown.origin() : m_shown.turns()[*index - 1].position}});
    }
    return marks;
}

} // namespace mazewright
