#include "app/modes/edit/route_show.h"

#include "app/widgets/progress.h"
#include "core/models/map_model.h"
#include "core/text/piece_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"
#include "editor/editor.h"
#include "editor/map_document.h"

namespace mazewright {
namespace {

using namespace std::chrono_literals;
constexpr Demonstration::Pace PaceOfATrap{.wholeRoute = 8s, .slowestMove = 450ms};
/// Each push has to be seen, so a long solution takes its time.
constexpr Demonstration::Pace PaceOfASolution{.wholeRoute = 30s, .slowestMove = 450ms};

} // namespace

RouteShow::RouteShow(const Editor& editor) : m_editor(editor)
{
    connect(&m_demo, &Demonstration::changed, this, &RouteShow::changed);
    connect(&editor, &Editor::changed, this, &RouteShow::followEditor);
    connect(&editor.document().map(), &MapModel::edited, this, &RouteShow::stop);
    connect(&editor.document().map(), &MapModel::replaced, this, &RouteShow::stop);
}

void RouteShow::followEditor()
{
    if (m_showing != Showing::BestRoute) {
        return;
    }
    const std::optional<Insight>& insight = m_editor.insight().insight();
    if (!insight || !m_editor.showsOverlay(MarkRole::ShortestRoute)) {
        m_demo.stop();
    } else if (!hasRoute()) {
        m_demo.prepare(*m_editor.document().map().maze(), insight->statistics.actions, PaceOfASolution);
    }
}

void RouteShow::stop()
{
    m_showing = Showing::BestRoute;
    m_demo.stop();
    followEditor();
}

void RouteShow::play(Showing showing, QWidget& window)
{
    const Report report = *m_editor.document().map().report();
    const Maze& maze = *report.maze;
    std::optional<Route> route;
    if (showing == Showing::Solution) {
        route = maze.header()->solution(maze.actions());
    } else if (showing == Showing::Shortcut) {
        route = std::ranges::find(report.problems, ProblemCode::Shortcut, &Problem::code)->shortcut.route;
    } else {
        const Traps traps = *m_editor.insight().traps();
        route = runCancellably(
            window, tr("Looking for the way into a trap…"),
            [traps, maze](const std::stop_token& stop) { return routeInto(traps, maze, stop); });
    }
    const std::optional<Maze> now = m_editor.document().map().maze();
    if (route && !route->empty() && now && now->isCopyOf(maze)) {
        m_showing = showing;
        m_demo.start(maze, *route, showing == Showing::Trap ? PaceOfATrap : PaceOfASolution);
    }
}

QString RouteShow::title() const
{
    switch (m_showing) {
    case Showing::Trap:
        return tr("The way into a trap");
    case Showing::Solution:
        return tr("The solution");
    case Showing::Shortcut:
        return tr("The shortcut");
    case Showing::BestRoute:
        break;
    }
    return tr("A best route");
}

StatusText RouteShow::status() const
{
    const Playback& playback = m_demo.playback();
    if (playback.isAtEnd()) {
        return statusAtTheEnd();
    }
    if (game()->turns().empty()) {
        return {Tone::Plain, title(), tr("It takes %n move(s).", nullptr, playback.length())};
    }
    const QString turn = TurnText::describe(game()->turns().back());
    return {Tone::Plain, title(),
            playback.isPlaying()
                ? turn
                : tr("%1 of %2: %3").arg(playback.position()).arg(playback.length()).arg(turn)};
}

StatusText RouteShow::statusAtTheEnd() const
{
    const GameState& state = game()->state();
    if (m_showing != Showing::Trap) {
        const bool wins = state.status == Status::Win;
        const QString outcome = wins ? tr("It wins in %n move(s).", nullptr, state.moves)
                                     : tr("It has not won after %n move(s).", nullptr, state.moves);
        return {wins && m_showing != Showing::Shortcut ? Tone::Good : Tone::Warning, title(),
                outcome + ' ' + tr("Press Esc or click the board to edit again.")};
    }
    // The board shows where the crates and the chaser are, which would be long to say.
    const Maze& maze = *game()->maze();
    //: %1 is a cell, or such as "(2, 3) with key a".
    const QString trapped =
        maze.isFixedBoard() ? tr("From %1 no route wins any more.").arg(PieceText::player(maze, state.here))
                            : tr("From %1, with the board like this, no route wins any more.")
                                  .arg(Words::cell(state.here.cell));
    return {Tone::Warning, tr("Trapped after %n move(s)", nullptr, state.moves),
            trapped + ' ' + tr("Press Esc or click the board to edit again.")};
}

Marks RouteShow::marks() const
{
    Marks marks{PathMark{MarkRole::Trail, game()->trail()}};
    const std::optional<Insight>& insight = m_editor.insight().insight();
    if (m_showing == Showing::Trap && game()->maze()->isFixedBoard()) {
        marks.insert(marks.begin(), RegionMark{MarkRole::Trap, m_editor.insight().traps()->cells});
    } else if (m_showing == Showing::Trap && insight && !game()->maze()->layout().pads.empty()) {
        marks.insert(marks.begin(), RegionMark{MarkRole::Trap, insight->trapCells});
    }
    if (!game()->turns().empty() && !game()->turns().back().moved()) {
        marks.emplace_back(CellsMark{MarkRole::Refused, {game()->turns().back().refusedAt()}});
    }
    return marks;
}

} // namespace mazewright
