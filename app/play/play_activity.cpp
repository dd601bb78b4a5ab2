#include "app/play/play_activity.h"

#include "app/workspace.h"
#include "core/models/report_marks.h"
#include "core/rules/runs.h"
#include "core/text/problem_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"
#include "editor/widgets/banner.h"
#include "editor/widgets/controls.h"

#include <QAction>

namespace mazewright {
namespace {

// By the number of their direction.
constexpr std::array LetterKeys{Qt::Key_A, Qt::Key_W, Qt::Key_D, Qt::Key_S};

} // namespace

PlayActivity::PlayActivity(Workspace& workspace)
    : m_workspace(workspace),
      m_game(workspace.game()),
      m_actions(newActions()),
      m_panel(new PlayPanel(m_game, m_actions))
{
    connect(&m_game, &GameModel::played, this, [this] { m_notice.reset(); });
    connect(&m_game, &GameModel::restarted, this, [this] { m_notice.reset(); });
    connect(&m_game, &GameModel::steppedBack, this, [this] { m_notice = tr("Took back the last turn."); });
    connect(&m_game, &GameModel::changed, this, [this] {
        m_hint.reset();
        refresh();
    });
    connect(&workspace, &Workspace::shownMapChanged, this, &PlayActivity::refresh);
    refresh();
}

PlayActions PlayActivity::newActions()
{
    PlayActions actions{
        .stepBack = newAction(this, "step-back", tr("Step &back"), {Qt::CTRL | Qt::Key_Z}),
        .hint = newAction(this, "hint", tr("&Hint"), {Qt::Key_H}),
        .reset = newAction(this, "reset", tr("&Reset"), {Qt::CTRL | Qt::Key_R}),
        .playAgain = newAction(this, "play-again", tr("&Play again"), {Qt::Key_Return, Qt::Key_Enter}),
        .inspect = newAction(this, "inspect", tr("&Inspect isolated exit"), {Qt::CTRL | Qt::Key_I}),
        .backToEdit = newAction(this, "back-to-edit", tr("Back to &Edit"), {Qt::Key_Escape})};
    for (const Action action : AllDirections) {
        QAction* button = newAction(this, toQString(nameOf(action)), Words::direction(action));
        connect(button, &QAction::triggered, this, [this, action] { move({action}); });
        actions.moves[numberOf(action)] = button;
    }
    actions.backToEdit->setPriority(QAction::HighPriority);
    connect(actions.backToEdit, &QAction::triggered, this, [this] { m_workspace.setMode(Mode::Edit); });
    connect(actions.stepBack, &QAction::triggered, &m_game, &GameModel::stepBack);
    connect(actions.hint, &QAction::triggered, this, &PlayActivity::showHint);
    connect(actions.reset, &QAction::triggered, &m_workspace, &Workspace::reset);
    connect(actions.playAgain, &QAction::triggered, this, [this] { m_game.reset(m_game.origin()); });
    connect(actions.inspect, &QAction::triggered, &m_workspace, &Workspace::inspectIsolatedExit);
    return actions;
}

std::vector<ActivityMenu> PlayActivity::menus() const
{
    return {{tr("&Game"),
             {m_actions.stepBack, m_actions.hint, nullptr, m_actions.reset, m_actions.playAgain, nullptr,
              m_actions.inspect, m_actions.backToEdit}}};
}

QList<QAction*> PlayActivity::toolBarActions() const
{
    return {m_actions.backToEdit};
}

std::vector<KeyGroup> PlayActivity::boardKeys()
{
    KeyGroup moves{tr("Arrows or WASD"), tr("Move one cell"), {}, [this] { ignoreRepeat(); }};
    KeyGroup runs{tr("Shift+direction"), tr("Run along the corridor"), {}, [] {}};
    for (const Action action : AllDirections) {
        for (const Qt::Key key : {arrowKey(action), LetterKeys[numberOf(action)]}) {
            moves.bindings.push_back({key, [this, action] { move({action}); }});
            runs.bindings.push_back({Qt::SHIFT | key, [this, action] { run(action); }});
        }
    }
    return {moves, runs, {tr("Click"), tr("Walk to a cell in a clear straight line")}};
}

void PlayActivity::move(const Route& actions)
{
    m_game.play(actions);
}

void PlayActivity::run(Action first)
{
    if (m_game.isRunning()) {
        move(corridorRun(*m_game.maze(), m_game.state().position, first));
    }
}

void PlayActivity::press(Cell cell, Qt::MouseButton button)
{
    if (button != Qt::LeftButton || !m_game.isRunning() || !m_game.maze()->size().contains(cell) ||
        cell == m_game.state().position) {
        return;
    }
    if (const Route walk = straightWalk(*m_game.maze(), m_game.state().position, cell); !walk.empty()) {
        move(walk);
    } else {
        setNotice(tr("There is no clear straight line to %1.").arg(Words::cell(cell)));
    }
}

void PlayActivity::ignoreRepeat()
{
    // After a refusal, its reason is the more useful thing to leave on show.
    if (!m_notice && m_game.isRunning() && m_game.state().mode == TurnMode::Valid) {
        setNotice(tr("A held key is one move. Press it again, or add Shift to run."));
    }
}

void PlayActivity::showHint()
{
    m_hint = m_game.hint();
    const Cell position = m_game.state().position;
    setNotice(m_hint ? tr("Hint: go %1, to %2.")
                           .arg(Words::direction(*m_hint), Words::cell(neighbour(position, *m_hint)))
                     : tr("No route leads from %1 to the exit.").arg(Words::cell(position)));
}

void PlayActivity::setNotice(const QString& notice)
{
    m_notice = notice;
    refresh();
}

QString PlayActivity::state() const
{
    const std::optional<Report>& report = m_workspace.shownMap().report();
    return !report             ? tr("Checking")
           : report->isValid() ? TurnText::status(m_game.state())
                               : tr("Invalid map");
}

PlayActivity::Message PlayActivity::message() const
{
    const std::optional<Report>& report = m_workspace.shownMap().report();
    if (!report) {
        return {Tone::Plain, tr("Movement is off until the map has been checked.")};
    }
    if (!report->isValid()) {
        return {Tone::Bad, tr("Movement is off: %1.").arg(ProblemText::describe(report->problems.front()))};
    }
    if (m_game.state().status == Status::Win) {
        return {Tone::Good, TurnText::comparison(m_game.state().moves, m_game.shortestMoves())};
    }
    if (m_notice) {
        return {Tone::Plain, *m_notice};
    }
    if (!m_game.turns().empty()) {
        const Turn& turn = m_game.turns().back();
        return {turn.moved() ? Tone::Plain : Tone::Warning, TurnText::describe(turn)};
    }
    if (m_workspace.isTesting()) {
        return {Tone::Plain, tr("Testing from %1. Esc goes back to Edit.").arg(Words::cell(m_game.origin()))};
    }
    if (m_workspace.wasGameInterrupted()) {
        return {Tone::Plain, tr("The map has changed, so the game was reset.")};
    }
    return {Tone::Plain,
            tr("Reach the treasure at %1 with the arrow keys or WASD.").arg(Words::cell(*report->exit))};
}

Marks PlayActivity::marks() const
{
    if (const std::optional<Report>& report = m_workspace.shownMap().report(); report && !report->isValid()) {
        return marksFor(*report);
    }
    Marks marks{PathMark{MarkRole::Trail, m_game.trail()}};
    if (!m_game.turns().empty() && !m_game.turns().back().moved()) {
        marks.emplace_back(CellsMark{MarkRole::Refused, {m_game.turns().back().target}});
    }
    if (m_hint) {
        marks.emplace_back(ArrowMark{MarkRole::Hint, neighbour(m_game.state().position, *m_hint), *m_hint});
    }
    return marks;
}

QString PlayActivity::announcement() const
{
    const QString news = Words::sentence(message().text);
    if (!m_game.isRunning()) {
        return state() + ". " + news;
    }
    const Cell position = m_game.state().position;
    return tr("%1 You are at %2. %3.")
        .arg(news, Words::cell(position), TurnText::openSides(validActions(*m_game.maze(), position)));
}

void PlayActivity::refresh()
{
    for (QAction* action : m_actions.moves) {
        action->setEnabled(m_game.isRunning());
    }
    m_actions.stepBack->setEnabled(m_game.canStepBack());
    m_actions.hint->setEnabled(m_game.isRunning());
    m_actions.playAgain->setEnabled(m_game.maze() && !m_game.isRunning());
    m_actions.backToEdit->setVisible(m_workspace.isTesting());
    m_actions.reset->setText(m_workspace.isInspecting() ? tr("&Reset original map") : tr("&Reset"));
    setUnavailable(m_actions.inspect, m_workspace.whyNotInspect());

    const Message shown = message();
    m_panel->banner().present(shown.tone, state(), shown.text);
    m_panel->showGameButtons(!m_workspace.isInspecting());
    emit changed();
}

} // namespace mazewright
