#include "app/modes/play/share_actions.h"

#include "app/session/workspace.h"
#include "app/widgets/controls.h"
#include "core/map/route.h"
#include "core/models/replay_model.h"
#include "core/text/score_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace mazewright {

namespace {

/// A route does not name its level, so one that runs into things is probably meant for another.
QString describePasted(const GameModel& game, Route route)
{
    constexpr std::size_t MostTried = 10'000;
    route.resize(std::min(route.size(), MostTried));
    const TurnLog turns = TurnLog::of(*game.maze(), classicRules(), game.origin(), route);
    const bool fits = game.rules().slip > 0 || turns.back().moves == std::ssize(turns);
    return fits ? ShareActions::tr("Playing the pasted route. A move of your own ends it.")
                : ShareActions::tr(
                      "Some moves of the pasted route are refused here. Is it for another level?");
}

} // namespace

ShareActions::ShareActions(Workspace& workspace, ReplayModel& replay, QObject* parent)
    : QObject(parent),
      m_workspace(workspace),
      m_replay(replay),
      m_copyRoute(newAction(this, "copy-route", tr("&Copy Route"), {Qt::CTRL | Qt::Key_C})),
      m_pasteRoute(newAction(this, "paste-route", tr("&Paste Route"), {Qt::CTRL | Qt::Key_V})),
      m_copyResult(newAction(this, "copy-result", tr("Copy the Result to Share"))),
      m_copyRecipe(newAction(this, "copy-recipe", tr("Copy the &Maze's Recipe")))
{
    connect(m_copyRoute, &QAction::triggered, this, &ShareActions::copyRoute);
    connect(m_pasteRoute, &QAction::triggered, this, &ShareActions::pasteRoute);
    connect(m_copyResult, &QAction::triggered, this,
            [this] { copy(result(), tr("Copied your result. It does not give the route away.")); });
    connect(m_copyRecipe, &QAction::triggered, this, [this] {
        copy(toQString(m_workspace.recipe()->toCommand()), tr("Copied the command that makes this maze."));
    });
}

void ShareActions::copy(const QString& text, const QString& note)
{
    QGuiApplication::clipboard()->setText(text);
    emit noted(note);
}

void ShareActions::copyRoute()
{
    copy(toQString(toLetters(m_workspace.game().routeToRepeat())),
         tr("Copied the route. Paste Route (Ctrl+V) plays it back."));
}

void ShareActions::pasteRoute()
{
    const QString text = QGuiApplication::clipboard()->text().simplified();
    const auto route = parseRoute(text.toStdString(), m_workspace.game().maze()->actions());
    if (!route) {
        emit noted(
            tr("What was pasted is no route: %1.").arg(Words::printable(TurnText::describe(route.error()))));
    } else if (route->empty()) {
        emit noted(tr("The clipboard holds no route. A route is letters such as RRDD."));
    } else {
        m_workspace.setRace(std::nullopt);
        m_replay.watch(*route);
        emit noted(describePasted(m_workspace.game(), *route));
    }
}

QString ShareActions::result() const
{
    const std::optional<Recipe> recipe = m_workspace.recipe();
    const std::optional<RecordKeeper::Result>& win = m_workspace.records().result();
    if (!recipe || !dayOf(*recipe) || !win || win->stars == 0) {
        return {};
    }
    return ScoreText::lineToShare(m_workspace.title(), win->score, win->stars,
                                  *m_workspace.game().leastCost());
}

void ShareActions::refresh()
{
    const GameModel& game = m_workspace.game();
    setUnavailable(m_copyRoute, game.turns().empty() ? tr("Make a move first.") : QString());
    m_pasteRoute->setEnabled(game.maze().has_value());
    m_copyResult->setVisible(!result().isEmpty());
    m_copyRecipe->setVisible(m_workspace.recipe().has_value());
}

} // namespace mazewright
