#include "app/modes/play/play_activity.h"

#include "app/modes/play/explain_tabs.h"
#include "app/modes/play/game_choices.h"
#include "app/modes/play/hints.h"
#include "app/modes/play/share_actions.h"
#include "app/modes/play/spoken_game.h"
#include "app/modes/play/walker.h"
#include "app/session/current_set.h"
#include "app/session/step_controls.h"
#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/common_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/map/builtin_maps.h"
#include "core/text/campaign_text.h"
#include "core/text/words.h"

#include <QAction>

namespace mazewright {

PlayActivity::PlayActivity(Workspace& workspace, const CurrentSet& set, QSettings& settings)
    : m_workspace(workspace),
      m_set(set),
      m_game(workspace.game()),
      m_replay(m_game),
      m_actions(newActions()),
      m_choices(new GameChoices(workspace, this)),
      m_walker(new Walker(workspace, settings, this)),
      m_hints(new Hints(m_game, workspace.history(), this)),
      m_sharing(new ShareActions(workspace, m_replay, this)),
      m_panel(new PlayPanel(workspace, m_replay, m_actions, *m_sharing)),
      m_tips(settings)
{
    connect(m_walker, &Walker::walkWanted, this, &PlayActivity::move);
    connect(m_walker, &Walker::declined, this, [this](const QString& reason) { setNotice({reason}); });
    connect(m_actions.hint, &QAction::triggered, m_hints, &Hints::give);
    connect(m_actions.leaveTrap, &QAction::triggered, m_hints, &Hints::leaveTrap);
    connect(m_hints, &Hints::told, this, &PlayActivity::setNotice);
    connect(m_sharing, &ShareActions::noted, this, &Activity::noted);
    connect(&m_replay, &ReplayModel::changed, this, &PlayActivity::refresh);
    connect(&m_panel->tabs(), &ExplainTabs::changed, this, &PlayActivity::refresh);
    connect(&m_panel->tabs(), &ExplainTabs::noted, this, &Activity::noted);
    connect(&m_panel->tabs(), &ExplainTabs::boardFocusRequested, this, &Activity::boardFocusRequested);
    connect(&m_game, &GameModel::played, this, [this] { m_notice.reset(); });
    connect(&m_game, &GameModel::restarted, this, [this] {
        m_notice.reset();
        m_tips.restart();
    });
    connect(&workspace.document().map(), &MapModel::replaced, this, [this] { m_tips.clear(); });
    connect(&m_game, &GameModel::changed, this, [this] {
        showTip();
        refresh();
    });
    connect(&m_game, &GameModel::guideReady, this, &PlayActivity::refresh);
    connect(&set, &CurrentSet::changed, this, &PlayActivity::followMap);
    connect(&workspace, &Workspace::shownMapChanged, this, &PlayActivity::refresh);
    connect(&workspace, &Workspace::modeChanged, this, &PlayActivity::refresh);
    connect(&workspace.history(), &UndoHistory::cleared, this, &PlayActivity::refresh);
    connect(&workspace.records(), &RecordKeeper::lookedUp, this, &PlayActivity::refresh);
    connect(&workspace.race(), &RaceModel::changed, this, &PlayActivity::refresh);
    connect(&workspace.records(), &RecordKeeper::storageProblem, this, &Activity::noted);
    connect(&workspace.saver(), &GameSaver::failed, this, &Activity::noted);
    followMap();
}

PlayActions PlayActivity::newActions()
{
    PlayActions actions{
        .wait = newAction(this, "wait", tr("Wai&t\tSpace")),
        .undo = newAction(this, "undo-move", tr("&Undo"), CommonKeys::undo() << Qt::Key_Backspace),
        .redo = newAction(this, "redo-move", tr("Re&do"), CommonKeys::redo()),
        .restart = newAction(this, "restart", tr("&Restart"),
                             QList<QKeySequence>{Qt::Key_R} + CommonKeys::restart()),
        .hint = newAction(this, "hint", tr("&Hint"), {Qt::Key_H}),
        .leaveTrap = newAction(this, "leave-trap", tr("Leave trap")),
        .nextLevel = newAction(this, "next-level", tr("Next level")),
        .keepSolution = newAction(this, "keep-solution", tr("&Keep as the Solution")),
        .explain = newAction(this, "explain", tr("E&xplain"), {Qt::Key_F7}),
        .inspect = newAction(this, "inspect", tr("Inspect isolated e&xit"), {Qt::CTRL | Qt::Key_I}),
        .backToEdit = newAction(this, "back-to-edit", tr("Back to &Edit"), {Qt::Key_Escape})};
    for (const Direction direction : AllDirections) {
        const Action action = actionFor(direction);
        QAction* button = newAction(this, toQString(nameOf(action)), Words::direction(action));
        connect(button, &QAction::triggered, this, [this, action] { move({action}); });
        actions.moves[numberOf(direction)] = button;
    }
    actions.undo->setIcon(icon("undo"));
    actions.redo->setIcon(icon("redo"));
    actions.leaveTrap->setIcon(icon("undo"));
    actions.restart->setAutoRepeat(false);
    actions.wait->setIconText(tr("Wait"));
    actions.wait->setToolTip(tr("Wait, and let the chaser move (Space)"));
    actions.keepSolution->setToolTip(
        tr("Record this route in the level, and be warned in Edit of any shortcut"));
    actions.explain->setToolTip(tr("Show the rulers, the history and why each move went as it did (F7)"));
    actions.explain->setCheckable(true);
    actions.explain->setPriority(QAction::HighPriority);
    actions.backToEdit->setPriority(QAction::HighPriority);

    connect(actions.wait, &QAction::triggered, this, [this] { move({Action::Wait}); });
    connect(actions.undo, &QAction::triggered, this, &PlayActivity::undo);
    connect(actions.redo, &QAction::triggered, &m_workspace.history(), &UndoHistory::redo);
    connect(actions.restart, &QAction::triggered, this, &PlayActivity::restart);
    connect(actions.nextLevel, &QAction::triggered, this, &PlayActivity::nextLevelRequested);
    connect(actions.keepSolution, &QAction::triggered, &m_workspace, &Workspace::keepWonRoute);
    connect(actions.explain, &QAction::triggered, this, [this](bool isOn) {
        bool& choice = isGame() ? m_explainsGames : m_explainsOtherMaps;
        choice = isOn;
        followExplain();
    });
    connect(actions.inspect, &QAction::triggered, &m_workspace, &Workspace::inspectIsolatedExit);
    connect(actions.backToEdit, &QAction::triggered, this, [this] { m_workspace.setMode(Mode::Edit); });
    return actions;
}

bool PlayActivity::isGame() const
{
    return m_set.exists() || m_workspace.recipe();
}

void PlayActivity::followMap()
{
    const bool isWanted = isGame() ? m_explainsGames : m_explainsOtherMaps;
    if (isWanted != m_actions.explain->isChecked()) {
        m_actions.explain->setChecked(isWanted);
        followExplain();
    }
}

void PlayActivity::followExplain()
{
    m_panel->tabs().setExplaining(m_actions.explain->isChecked());
    refresh();
    emit barsChanged();
}

void PlayActivity::undo()
{
    const bool wasRestart = m_workspace.history().undo() == UndoHistory::Step::Restart;
    setNotice({wasRestart ? tr("Took back the restart.") : tr("Took back the last move.")});
}

void PlayActivity::restart()
{
    const bool wasUnderWay = m_game.isRunning() && !m_game.turns().empty();
    m_workspace.restart();
    if (wasUnderWay && m_actions.undo->isEnabled()) {
        emit noted(tr("Restarted. Undo gives the game back."));
    }
}

QAction* PlayActivity::highlighted() const
{
    for (QAction* onward : {m_actions.leaveTrap, m_actions.keepSolution, m_actions.nextLevel}) {
        if (onward->isVisible()) {
            return onward;
        }
    }
    const bool isOver = m_game.maze()
                            ? !m_game.isRunning() || m_workspace.race().phase() == RaceModel::Phase::RivalWon
                            : m_workspace.isInspecting();
    if (!isOver) {
        return nullptr;
    }
    return m_actions.undo->isEnabled() ? m_actions.undo : m_actions.restart;
}

std::vector<ActivityMenu> PlayActivity::menus() const
{
    const QList<QAction*> separator{nullptr};
    const QList<QAction*> turns{m_actions.undo, m_actions.redo, m_actions.restart, m_actions.hint,
                                m_actions.wait};
    const QList<QAction*> rest{m_walker->holdOption(), m_actions.explain, m_actions.keepSolution,
                               m_actions.backToEdit};
    std::vector<ActivityMenu> all{
        {tr("&Game"), turns + separator + m_sharing->actions() + separator + m_choices->actions() + rest}};
    if (m_actions.explain->isChecked()) {
        all.push_back({tr("&Explain"), m_panel->tabs().commands() + separator + QList{m_actions.inspect}});
    }
    return all;
}

QList<QAction*> PlayActivity::actionsWithKeys() const
{
    QList<QAction*> actions = menuActions();
    if (!m_actions.explain->isChecked()) {
        actions << m_panel->tabs().commands() << m_actions.inspect;
        actions.removeAll(nullptr);
    }
    return actions;
}

void PlayActivity::leave()
{
    m_panel->tabs().pause();
}

QList<QAction*> PlayActivity::toolBarActions() const
{
    return m_choices->actions() << m_actions.explain << m_actions.backToEdit;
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
    const auto pressHighlighted = [this] {
        if (QAction* action = highlighted()) {
            action->trigger();
        }
    };
    groups.push_back({tr("Enter"),
                      tr("Press the highlighted button, such as Next level"),
                      {{Qt::Key_Return, pressHighlighted}, {Qt::Key_Enter, pressHighlighted}},
                      [] {}});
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

void PlayActivity::showTip()
{
    // The game is restarted by every stroke in Edit, where nobody would read the tip.
    if (m_workspace.mode() == Mode::Play) {
        m_tips.follow(m_game);
    }
    const MapOrigin& origin = m_workspace.document().origin();
    const bool isOnFirstMap = origin.path.isEmpty() &&
                              origin.name == toQString(referenceMaps().front().name) &&
                              !m_workspace.document().isModified();
    if (!m_tips.text().isEmpty()) {
        m_panel->setTip(tr("New piece: %1").arg(m_tips.text()));
    } else if (isOnFirstMap && m_game.turns().empty()) {
        m_panel->setTip(tr("New here? Levels has the campaign, and Learn has the lessons."));
    } else {
        m_panel->setTip({});
    }
}

void PlayActivity::setNotice(const PlayStatus::Notice& notice)
{
    m_notice = notice;
    refresh();
}

BoardContent PlayActivity::boardContent() const
{
    return {.game = &m_replay.shown(),
            .rival = m_replay.isLookingBack() ? nullptr : &m_workspace.race().rival(),
            .marks = marks(),
            .showsRulers = m_actions.explain->isChecked(),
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
    refresh();
}

Marks PlayActivity::marks() const
{
    Marks marks = PlayStatus::marksOf(m_workspace, m_replay.shown());
    std::ranges::move(m_panel->tabs().marks(), std::back_inserter(marks));
    if (!m_replay.isLookingBack() && m_actions.moves.front()->isEnabled()) {
        std::ranges::move(StepControls::marks(m_game), std::back_inserter(marks));
    }
    if (!m_replay.isLookingBack()) {
        std::ranges::move(m_hints->marks(), std::back_inserter(marks));
    }
    return marks;
}

QString PlayActivity::announcement() const
{
    const PlayStatus now = status(PlayStatus::Cells::Named);
    QStringList parts{Words::sentence(now.message)};
    if (now.headline != now.state || !m_game.isRunning()) {
        parts.prepend(Words::sentence(now.headline));
    }
    const GameModel& shown = m_replay.shown();
    parts << SpokenGame::describe(shown);
    if (const QString tip = m_tips.news(m_game); !tip.isEmpty()) {
        parts << tip;
    }
    if (shown.turns().empty() && !m_notice && shown.isRunning() && !m_workspace.race().isOn()) {
        parts << tr("A place is its row and then its column. F2 describes the surroundings, H gives a hint, "
                    "and F1 lists the keys.");
    } else if (const QAction* onward = highlighted()) {
        if (const auto& result = m_workspace.records().result(); result && result->stars > 0) {
            parts << Words::sentence(CampaignText::starCount(result->stars));
        }
        parts << tr("Enter presses %1.").arg(onward->iconText());
    }
    return parts.join(' ');
}

void PlayActivity::refreshActions()
{
    const RaceModel& race = m_workspace.race();
    const UndoHistory& history = m_workspace.history();
    const bool mayMove = race.isOn() ? race.phase() == RaceModel::Phase::Running : m_game.isRunning();
    for (QAction* action : m_actions.moves) {
        action->setEnabled(mayMove);
    }
    m_actions.wait->setVisible(m_game.maze() && m_game.maze()->layout().hasChaser);
    m_actions.wait->setEnabled(mayMove);

    const auto offer = [&](QAction* action, bool isPossible, const QString& whyNot) {
        action->setVisible(!m_workspace.isInspecting());
        setUnavailable(action, race.isOn()  ? tr("Undo, Redo and Hint are off in a race.")
                               : isPossible ? QString()
                                            : whyNot);
    };
    const QString isOver = tr("The game is over. Restart begins it again.");
    offer(m_actions.undo, history.canUndo(), m_game.isRunning() ? tr("There is nothing to undo.") : isOver);
    offer(m_actions.redo, history.canRedo(), tr("There is nothing to redo."));
    offer(m_actions.hint, m_game.isRunning(), isOver);
    if (m_actions.hint->isEnabled()) {
        m_actions.hint->setToolTip(
            tr("Show the next move (H). A win with a hint earns one star, until you restart."));
    }
    m_actions.restart->setText(m_workspace.isInspecting() ? tr("&Reset original map") : tr("&Restart"));

    // A designer who has won their own draft is not led away from it, and no one else is asked to keep a
    // route.
    const bool isDesigning = m_workspace.isTesting() || m_workspace.document().isModified();
    const bool isWon = m_game.maze() && m_game.state().status == Status::Win;
    m_actions.keepSolution->setVisible(isWon && isDesigning && m_workspace.wonRoute());
    m_actions.nextLevel->setVisible(isWon && !isDesigning);
    m_actions.nextLevel->setText(m_workspace.recipe()             ? tr("Another maze like this")
                                 : m_workspace.hasEndedCampaign() ? tr("See the ending")
                                                                  : tr("Next level"));
    m_actions.leaveTrap->setVisible(m_hints->knowsWayOut());
    m_actions.backToEdit->setVisible(m_workspace.isTesting());
    m_actions.inspect->setVisible(m_actions.explain->isChecked());
    setUnavailable(m_actions.inspect, m_workspace.whyNotInspect());
    m_sharing->refresh();
}

void PlayActivity::refresh()
{
    refreshActions();
    const bool isExplaining = m_actions.explain->isChecked();
    const PlayStatus now = status(isExplaining ? PlayStatus::Cells::Named : PlayStatus::Cells::Unnamed);
    m_panel->banner().present({now.tone, now.headline, now.message});
    m_panel->refresh(highlighted(), isGame() || !isExplaining);
    emit changed();
}

} // namespace mazewright
