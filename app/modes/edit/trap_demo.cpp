#include "app/modes/edit/trap_demo.h"

#include "core/text/piece_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

TrapDemo::TrapDemo()
{
    m_timer.callOnTimeout(this, &TrapDemo::playNextMove);
    connect(&m_game, &GameModel::changed, this, &TrapDemo::changed);
}

void TrapDemo::start(const Maze& maze, Route route)
{
    constexpr int WholeRouteMs = 8000;
    m_route = std::move(route);
    m_timer.start(std::clamp(WholeRouteMs / static_cast<int>(m_route.size()), 15, 450));
    m_game.setMaze(maze);
}

void TrapDemo::stop()
{
    m_timer.stop();
    if (m_game.maze()) {
        m_game.setMaze(std::nullopt);
    }
}

void TrapDemo::playNextMove()
{
    if (m_game.turns().size() + 1 == m_route.size()) {
        m_timer.stop();
    }
    m_game.play({m_route[m_game.turns().size()]});
}

StatusText TrapDemo::status() const
{
    if (m_timer.isActive()) {
        return {Tone::Plain, tr("The way into a trap"),
                m_game.turns().empty() ? tr("It takes %1.").arg(Words::moves(std::ssize(m_route)))
                                       : TurnText::describe(m_game.turns().back())};
    }
    const Maze& maze = *m_game.maze();
    const State trap = m_game.state().here;
    const QString where =
        maze.heldBits() > 0
            ? tr("%1, holding %2,").arg(Words::cell(trap.cell), PieceText::held(maze, trap.held))
            : Words::cell(trap.cell);
    return {Tone::Warning, tr("Trapped after %1").arg(Words::moves(m_game.state().moves)),
            tr("From %1 no route wins any more. Press Esc or click the board to edit again.").arg(where)};
}

} // namespace mazewright
