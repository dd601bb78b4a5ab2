#include "app/modes/play/play_activity.h"

#include "app/modes/play/explain_tabs.h"
#include "app/modes/play/game_choices.h"
#include "app/modes/play/walker.h"
#include "app/session/step_controls.h"
#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "core/map/board_now.h"
#include "core/text/campaign_text.h"
#include "core/text/movement_text.h"
#include "core/text/piece_text.h"
#include "core/text/score_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace mazewright {

PlayActivity::PlayActivity(Workspace& workspace, QSettings& settings)
    : m_workspace(workspace),
      m_game(workspace.game()),
      m_replay(m_game),
      m_actions(newActions()),
      m_choices(new GameChoices(workspace, this)),
      m_walker(new Walker(workspace, settings, this)),
      m_panel(new PlayPanel(workspace, m_replay, m_actions)),
      m_tips(settings)
{
    connect(m_walker, &Walker::walkWanted, this, &PlayActivity::move);
    connect(m_walker, &Walker::declined, this, [this](const QString& reason) { setNotice(reason); });
    connect(&m_replay, &ReplayModel::changed, this, &PlayActivity::refresh);
    connect(&m_panel->tabs(), &ExplainTabs::changed, this, &PlayActivity::refresh);
    connect(&m_panel->tabs(), &ExplainTabs::noted, this, &Activity::noted);
    connect(&m_panel->tabs(), &ExplainTabs::boardFocusRequested, this, &Activity::boardFocusRequested);
    connect(&m_game, &GameModel::played, this, [this] { m_notice.reset(); });
    connect(&m_game, &GameModel::restarted, this, [this] {
        m_notice.reset();
        setTip({});
    });
    connect(&m_game, &GameModel::steppedBack, this, [this] { m_notice = {tr("Took back the last turn.")}; });
    connect(&m_game, &GameModel::changed, this, [this] {
        m_hint.reset();
        m_awaitsHint = false;
        m_wayOut.reset();
        showTip();
        refresh();
    });
    connect(&workspace, &Workspace::shownMapChanged, this, &PlayActivity::refresh);
    connect(&workspace, &Workspace::modeChanged, this, &PlayActivity::refresh);
    connect(&m_game, &GameModel::guideReady, this, [this] {
        if (m_awaitsHint) {
            showHint();
        } else {
            refresh();
        }
    });
    connect(&workspace.records(), &RecordKeeper::lookedUp, this, &PlayActivity::refresh);
    connect(&workspace.race(), &RaceModel::changed, this, &PlayActivity::refresh);
    connect(&workspace.records(), &RecordKeeper::storageProblem, this, &Activity::noted);
    connect(&workspace.saver(), &GameSaver::failed, this, &Activity::noted);
    refresh();
}

PlayActions PlayActivity::newActions()
{
    PlayActions actions{
        .wait = newAction(this, "wait", tr("Wai&t\tSpace")),
        .stepBack = newAction(this, "step-back", tr("Step &back"), {Qt::CTRL | Qt::Key_Z}),
        .hint = newAction(this, "hint", tr("&Hint"), {Qt::Key_H}),
        .leaveTrap = newAction(this, "leave-trap", tr("Step back &out of the trap"), {Qt::Key_B}),
        .reset = newAction(this, "reset", tr("&Reset"), {Qt::CTRL | Qt::Key_R}),
        .playAgain = newAction(this, "play-again", tr("&Play again"), {Qt::Key_Return, Qt::Key_Enter}),
        .nextMap = newAction(this, "next-map", tr("&Next map"), {Qt::Key_N}),
        .copyRecipe = newAction(this, "copy-recipe", tr("&Copy the maze's recipe"), {Qt::CTRL | Qt::Key_C}),
        .inspect = newAction(this, "inspect", tr("&Inspect isolated exit"), {Qt::CTRL | Qt::Key_I}),
        .backToEdit = newAction(this, "back-to-edit", tr("Back to &Edit"), {Qt::Key_Escape}),
        .keepSolution = newAction(this, "keep-solution", tr("&Keep as the Solution"))};
    for (const Direction direction : AllDirections) {
        const Action action = actionFor(direction);
        QAction* button = newAction(this, toQString(nameOf(action)), Words::direction(action));
        connect(button, &QAction::triggered, this, [this, action] { move({action}); });
        actions.moves[numberOf(direction)] = button;
    }
    actions.backToEdit->setPriority(QAction::HighPriority);
    actions.wait->setIconText(tr("Wait"));
    actions.wait->setToolTip(tr("Wait, and let the chaser move (Space)"));
    connect(actions.wait, &QAction::triggered, this, [this] { move({Action::Wait}); });

    actions.keepSolution->setToolTip(
        tr("Record this route in the level, and be warned in Edit of any shortcut"));
    connect(actions.keepSolution, &QAction::triggered, &m_workspace, &Workspace::keepWonRoute);
    connect(actions.backToEdit, &QAction::triggered, this, [this] { m_workspace.setMode(Mode::Edit); });
    connect(actions.stepBack, &QAction::triggered, &m_game, &GameModel::stepBack);
    actions.leaveTrap->setIconText(tr("Leave trap"));
    actions.leaveTrap->setIcon(actions.stepBack->icon());
    connect(actions.leaveTrap, &QAction::triggered, this, [this] {
        m_game.rewindTo(*m_wayOut);
        setNotice(
            tr("Back at %1, from where the level can be won.").arg(Words::cell(m_game.state().here.cell)));
    });
    connect(actions.hint, &QAction::triggered, this, &PlayActivity::showHint);
    connect(actions.reset, &QAction::triggered, &m_workspace, &Workspace::reset);
    connect(actions.playAgain, &QAction::triggered, this, [this] { m_game.reset(m_game.origin()); });
    connect(actions.nextMap, &QAction::triggered, this, &PlayActivity::nextMapRequested);
    connect(actions.copyRecipe, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(toQString(m_workspace.recipe()->toCommand()));
        emit noted(tr("Copied the command that makes this maze."));
    });
    connect(actions.inspect, &QAction::triggered, &m_workspace, &Workspace::inspectIsolatedExit);
    return actions;
}

std::vector<ActivityMenu> PlayActivity::menus() const
{
    const QList<QAction*> turns{m_actions.wait, m_actions.stepBack, m_actions.hint,      m_actions.leaveTrap,
                                nullptr,        m_actions.reset,    m_actions.playAgain, m_actions.nextMap,
                                nullptr};
    const QList<QAction*> rest{m_walker->holdOption(), nullptr,
                               m_actions.copyRecipe,   m_actions.inspect,
                               m_actions.keepSolution, m_actions.backToEdit};
    return {{tr("&Game"), turns + m_choices->actions() + rest}, {tr("&Explain"), m_panel->tabs().commands()}};
}

void PlayActivity::leave()
{
    m_panel->tabs().pause();
}

QList<QAction*> PlayActivity::toolBarActions() const
{
    return m_choices->actions() << m_actions.backToEdit;
}

std::vector<KeyGroup> PlayActivity::boardKeys()
{
    std::vector<KeyGroup> groups{
        directionKeys(
            tr("Arrows or WASD"), tr("Move one cell"), Qt::NoModifier,
            [this](Direction direction) {
                move({actionFor(direction)});
                m_walker->startHolding();
            },
            [this] {
                if (!m_notice) {
                    m_walker->noteRepeat();
                }
            },
            [this](Direction direction, bool isDown) { m_walker->hold(actionFor(direction), isDown); }),
        directionKeys(
            tr("Shift+direction"), tr("Run along the corridor"), Qt::ShiftModifier,
            [this](Direction direction) { m_walker->run(actionFor(direction)); }, [] {}),
        {tr("Click"), tr("Walk in a straight line, or back to a visited cell")},
        {tr("Drag the fox"), tr("Walk where the pointer leads")}};
    std::ranges::move(StepControls::keys(m_game, [this](Action step) { move({step}); }),
                      std::back_inserter(groups));
    groups.push_back({tr("Click a marked cell"), tr("Make the move that ends there")});
    return groups;
}

void PlayActivity::move(const Route& actions)
{
    if (m_replay.isLookingBack()) { // a move from a place that is not shown would be a surprise
        m_panel->tabs().pause();
        m_replay.seek(static_cast<int>(m_game.turns().size()));
    } else if (m_workspace.race().admitsMove()) {
        m_game.play(actions);
    }
}

void PlayActivity::press(Cell cell, Qt::MouseButton button)
{
    if (button == Qt::LeftButton) {
        m_walker->press(cell);
    }
}

void PlayActivity::drag(Cell cell)
{
    m_walker->drag(cell);
}

void PlayActivity::release()
{
    m_walker->release();
}

void PlayActivity::showHint()
{
    m_awaitsHint = !m_game.prepareHint();
    if (m_awaitsHint) {
        setNotice(tr("Looking for a hint… A move calls it off."));
        return;
    }
    if (const std::optional<Action> action = m_game.takeHint()) {
        m_hint = transition(*m_game.maze(), m_game.state().here, *action);
        const QString hint =
            m_hint->events.pushed() ? tr("Hint: push the crate at %2 %1.") : tr("Hint: go %1, to %2.");
        setNotice(*action == Action::Wait
                      ? tr("Hint: wait, with Space.")
                      : hint.arg(Words::direction(*action), Words::cell(m_hint->after.cell)));
        return;
    }
    if (!m_game.guide()->isLost(m_game.state().here)) {
        setNotice(tr("There is no hint: from here the level has too many states to search. Step back, and "
                     "ask again."),
                  Tone::Warning);
        return;
    }
    m_wayOut = m_game.lastWinnableTurn();
    if (m_wayOut) {
        const Turn fatal = m_game.turns()[*m_wayOut];
        const QString where = Words::cell(fatal.from);
        setNotice(fatal.action == Action::Wait ? tr("The level can no longer be won, since you waited at %1. "
                                                    "Leave trap, or B, steps back there.")
                                                     .arg(where)
                                               : tr("The level can no longer be won, since you went %1 from "
                                                    "%2. Leave trap, or B, steps back there.")
                                                     .arg(Words::direction(fatal.action), where),
                  Tone::Warning);
    } else {
        setNotice(tr("No route leads from %1 to the exit.").arg(Words::cell(m_game.state().here.cell)));
    }
}

void PlayActivity::showTip()
{
    constexpr std::size_t TurnsToReadATip = 8;
    // The game is restarted by every stroke in Edit, where nobody would read the tip.
    const QString tip = m_workspace.mode() == Mode::Play ? m_tips.takeFor(m_game) : QString();
    if (!tip.isEmpty()) {
        setTip(tip);
        m_turnOfTip = m_game.turns().size();
    } else if (m_game.turns().size() > m_turnOfTip + TurnsToReadATip) {
        setTip({});
    }
}

void PlayActivity::setTip(const QString& tip)
{
    m_tip = tip;
    m_panel->setTip(tip);
}

void PlayActivity::setNotice(const QString& notice, Tone tone)
{
    m_notice = {notice, tone};
    refresh();
}

BoardContent PlayActivity::boardContent() const
{
    return {.game = &m_replay.shown(),
            .rival = m_replay.isLookingBack() ? nullptr : &m_workspace.race().rival(),
            .marks = marks(),
            .wantsCloseUp = true,
            .announcement = announcement()};
}

PanelHints PlayActivity::panelHints() const
{
    return {.panel = m_panel, .sidePane = m_panel->tabs().layers(), .isToolBarOptional = true};
}

void PlayActivity::setLook(const WindowLook& look)
{
    m_panel->setPresenting(look.isPresenting);
    m_panel->setCompact(look.isCompact);
}

Marks PlayActivity::marks() const
{
    Marks marks = PlayStatus::marksOf(m_workspace, m_replay.shown());
    std::ranges::move(m_panel->tabs().marks(), std::back_inserter(marks));
    if (!m_replay.isLookingBack() && m_actions.moves.front()->isEnabled()) {
        std::ranges::move(StepControls::marks(m_game), std::back_inserter(marks));
    }
    if (m_hint && !m_replay.isLookingBack()) {
        marks.push_back(m_hint->action == Action::Wait
                            ? Mark(CellsMark{MarkRole::Hint, {m_hint->from}})
                            : ArrowMark{MarkRole::Hint, m_hint->target, m_hint->action});
    }
    return marks;
}

QString PlayActivity::announcement() const
{
    const PlayStatus now = status();
    QStringList parts{Words::sentence(now.message)};
    if (now.headline != now.state || !m_game.isRunning()) {
        parts.prepend(Words::sentence(now.headline));
    }
    const GameModel& shown = m_replay.shown();
    if (shown.rules().scoring && !shown.turns().empty()) {
        const Turn& turn = shown.turns().back();
        parts << tr("%1 for %2, total %3.")
                     .arg(TurnText::reward(turn.reward), ScoreText::reason(turn),
                          TurnText::reward(turn.total));
    }
    if (shown.isRunning()) {
        const State here = shown.state().here;
        const bool isWalking = shown.maze()->movement().isWalking();
        if (!isWalking && shown.turns().empty()) {
            parts << MovementText::rule(shown.maze()->movement());
        }
        if (const QStringList pieces = PieceText::board(*shown.maze(), here);
            shown.turns().empty() && !pieces.isEmpty() && !shown.isFoggy()) {
            parts << tr("The game begins with %1.").arg(Words::list(pieces));
        }
        std::vector<Action> sides = validActions(*shown.maze(), here);
        std::erase(sides, Action::Wait);
        parts << tr("You are at %1. %2.")
                     .arg(PieceText::player(*shown.maze(), here),
                          isWalking ? TurnText::openSides(sides) : StepControls::describe(shown));
        for (const Direction side : AllDirections) {
            const Cell next = neighbour(here.cell, side);
            if (const Tile& tile = *tileOf(BoardNow(*shown.maze(), here).symbolAt(next)); tile.isPiece()) {
                parts << tr("%1: %2.").arg(Words::direction(side), PieceText::name(tile));
            }
        }
    }
    if (!m_tip.isEmpty() && m_turnOfTip == m_game.turns().size()) {
        parts << m_tip;
    }
    if (shown.turns().empty() && !m_notice && shown.isRunning() && !m_workspace.race().isOn()) {
        parts << tr("A place is its row and then its column. F2 describes the surroundings, H gives a hint, "
                    "and F1 lists the keys.");
    } else if (m_actions.playAgain->isEnabled()) {
        if (const auto& result = m_workspace.records().result(); result && result->stars > 0) {
            parts << Words::sentence(CampaignText::starCount(result->stars));
        }
        parts << tr("Enter plays again, and N opens the next map.");
    }
    return parts.join(' ');
}

void PlayActivity::refresh()
{
    const RaceModel& race = m_workspace.race();
    const bool isOver = m_game.maze() && (!m_game.isRunning() || race.phase() == RaceModel::Phase::RivalWon);
    for (QAction* action : m_actions.moves) {
        action->setEnabled(race.isOn() ? race.phase() == RaceModel::Phase::Running : m_game.isRunning());
    }
    m_actions.wait->setVisible(m_game.maze() && m_game.maze()->layout().hasChaser);
    m_actions.wait->setEnabled(m_actions.moves.front()->isEnabled());
    // A player who is not the designer is not asked.
    const bool isDesigning = m_workspace.isTesting() || m_workspace.document().isModified();
    m_actions.keepSolution->setVisible(isDesigning && m_game.state().status == Status::Win &&
                                       m_workspace.wonRoute());
    m_actions.stepBack->setEnabled(m_game.canStepBack() && !race.isOn());
    m_actions.hint->setEnabled(m_game.isRunning() && !race.isOn());
    m_actions.leaveTrap->setVisible(m_wayOut.has_value());
    m_actions.playAgain->setEnabled(isOver);
    m_actions.nextMap->setEnabled(isOver);
    m_actions.copyRecipe->setEnabled(m_workspace.recipe().has_value());
    m_actions.backToEdit->setVisible(m_workspace.isTesting());
    m_actions.reset->setText(m_workspace.isInspecting() ? tr("&Reset original map") : tr("&Reset"));
    setUnavailable(m_actions.inspect, m_workspace.whyNotInspect());

    const PlayStatus now = status();
    m_panel->banner().present({now.tone, now.headline, now.message});
    m_panel->refresh();
    emit changed();
}

void PlayActivity::addRulesAction(QAction* action)
{
    m_choices->addRulesAction(action);
}

} // namespace mazewright
