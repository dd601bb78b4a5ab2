#include "app/modes/rewards/learner_activity.h"

#include "app/modes/rewards/rewards_panel.h"
#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/common_keys.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/text/plan_text.h"
#include "core/text/training_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>

namespace mazewright {

LearnerActivity::LearnerActivity(Workspace& workspace, RewardsPanel& rewards)
    : m_workspace(workspace),
      m_training(workspace.training()),
      m_actions(newActions()),
      m_rewards(rewards),
      m_panel(new LearnerPanel(m_training, m_actions)),
      m_plan(rewards.plan().model())
{
    rewards.addPage(Mode::Learner, tr("Watch a learner"), m_panel);
    connect(&m_watched, &Demonstration::changed, this, &LearnerActivity::refresh);
    connect(m_panel, &LearnerPanel::shownLayerChanged, this, [this] {
        m_agent.setMaze(std::nullopt);
        m_watched.stop();
        refresh();
    });
    connect(&m_training, &TrainingModel::changed, this, &LearnerActivity::followTraining);
    connect(&m_plan, &PlanModel::changed, this, &Activity::changed);
    connect(&rewards.plan(), &RewardsPlan::problemChanged, this, [this] {
        const QString& obstacle = m_rewards.plan().whyNot();
        setUnavailable(m_actions.plan, obstacle.isEmpty() ? QString() : Words::sentence(obstacle));
    });
    connect(&workspace, &Workspace::trainingDropped, this, [this] {
        m_wasDropped = true;
        emit noted(tr("The training was dropped, as the map has changed."));
        refresh();
    });
    followTraining();
}

LearnerActions LearnerActivity::newActions()
{
    const LearnerActions actions{
        .train = newAction(this, "run-training", {}, CommonKeys::playOrPause()),
        .step = newAction(this, "train-step", tr("&Step"), CommonKeys::step()),
        .episode = newAction(this, "train-episode", tr("&Episode"), {Qt::CTRL | Qt::Key_F6}),
        .restart = newAction(this, "restart-training", tr("&Restart"), CommonKeys::restart()),
        .watch = newAction(this, "watch-agent", tr("&Watch it play")),
        .race = newAction(this, "race", tr("R&ace it")),
        .plan = newAction(this, "plan-beside", tr("P&lan beside it"))};
    actions.train->setAutoRepeat(false);
    actions.plan->setCheckable(true);
    actions.plan->setChecked(true);
    actions.plan->setIconText(tr("Plan"));
    actions.watch->setIconText(tr("Watch"));
    actions.race->setIconText(tr("Race"));
    connect(actions.plan, &QAction::toggled, this, &Activity::changed);
    connect(actions.train, &QAction::triggered, this, [this] {
        if (m_training.isRunningOn()) {
            m_training.pause();
        } else {
            m_training.train();
        }
    });
    connect(actions.step, &QAction::triggered, &m_training, &TrainingModel::takeStep);
    connect(actions.episode, &QAction::triggered, &m_training, &TrainingModel::runEpisode);
    connect(actions.restart, &QAction::triggered, &m_training, &TrainingModel::reset);
    connect(actions.watch, &QAction::triggered, this, &LearnerActivity::watch);
    connect(actions.race, &QAction::triggered, &m_workspace, &Workspace::raceAgent);
    return actions;
}

std::vector<ActivityMenu> LearnerActivity::menus() const
{
    const QList<QAction*> own{m_actions.train,   m_actions.step, m_actions.episode,
                              m_actions.restart, nullptr,        m_actions.watch,
                              m_actions.race,    m_actions.plan, nullptr};
    return {{tr("&Learner"), own + m_rewards.ruleActions()}};
}

QList<QAction*> LearnerActivity::toolBarActions() const
{
    return m_rewards.ruleActions();
}

void LearnerActivity::setLook(const WindowLook& look)
{
    // A small window has no room for a second board.
    if (look.isCompact != m_isCompact) {
        m_isCompact = look.isCompact;
        m_actions.plan->setChecked(!m_isCompact);
    }
}

void LearnerActivity::enter()
{
    // The other page may have left the plan at an early sweep.
    if (Playback& sweeps = m_plan.playback(); !sweeps.isAtEnd()) {
        sweeps.seek(sweeps.length());
    }
    followTraining();
}

std::vector<KeyGroup> LearnerActivity::boardKeys()
{
    const auto probe = [this](Direction direction) {
        if (const std::optional<Maze>& maze = m_training.maze()) {
            hover(m_probed ? maze->size().clamped(neighbour(*m_probed, direction)) : maze->start());
            emit revealRequested(*m_probed);
        }
    };
    return {
        directionKeys(tr("Arrows or WASD"), tr("Show all of a cell's values"), Qt::NoModifier, probe, {})};
}

void LearnerActivity::hover(std::optional<Cell> cell)
{
    m_probed = cell;
    emit changed();
}

void LearnerActivity::leave()
{
    m_agent.setMaze(std::nullopt);
    m_watched.stop();
    m_training.pause();
}

bool LearnerActivity::showsPlan() const
{
    return m_actions.plan->isChecked() && m_plan.shown();
}

std::optional<Comparison> LearnerActivity::comparison() const
{
    if (!showsPlan()) {
        return std::nullopt;
    }
    const auto& [plan, policy, lastSweep] = *m_plan.shown();
    const State start{plan.maze().start()};
    const std::optional<ActionValues> learnt = m_training.snapshot().policy.valuesAt(start);
    return Comparison{
        tr("Learnt: S is worth %1").arg(TrainingText::value(learnt ? std::ranges::max(*learnt) : 0)),
        plan.isSettled() ? tr("Planned: S is worth %1").arg(TrainingText::value(*plan.valueOf(start)))
                         : PlanText::unsettledHeadline(plan),
        {StateMark{plan.maze().tiles(), shownLayer()},
         PolicyMark{MarkRole::Value, policy, m_probed, shownLayer(), true},
         PathMark{MarkRole::Found, cellsAlong(plan.maze(), start, policy.routeThrough(plan.maze()))}}};
}

void LearnerActivity::followTraining()
{
    // The limits take a count of the states, which a stroke in Edit must not wait for.
    if (m_workspace.mode() != Mode::Learner && m_training.maze() && !m_training.maze()->isFixedBoard()) {
        return;
    }

    const TrainingModel::Snapshot& snapshot = m_training.snapshot();
    const bool hasNewUpdates = snapshot.progress.updates != m_shownUpdates;
    m_shownUpdates = snapshot.progress.updates;
    if (m_watched.game() && snapshot.hasValues() && !m_training.isRunning()) {
        return; // This is the last slice of a run that was paused for watching.
    }
    if (snapshot.lastStep) {
        m_wasDropped = false;
    }
    if (!m_panel->showsTurns()) {
        m_agent.setMaze(std::nullopt);
    } else if (hasNewUpdates || !m_agent.maze()) {
        if (!m_agent.isRunning() || m_agent.state().here != snapshot.lastStep->from) {
            // The learner's turn has slipped already, if it was going to.
            m_agent.start(m_training.maze(), {.name = classicRules().name,
                                              .pitSendsBack = m_training.setup().rules.pitSendsBack});
            m_agent.resume(snapshot.lastStep->from);
        }
        m_agent.play({snapshot.lastStep->applied});
    }
    m_watched.stop();
    refresh();
}

void LearnerActivity::watch()
{
    using namespace std::chrono_literals;
    m_training.pause();
    m_agent.setMaze(std::nullopt);
    m_watched.start(*m_training.maze(), m_training.snapshot().route,
                    {.wholeRoute = 15s, .slowestMove = 220ms});
}

BoardContent LearnerActivity::boardContent() const
{
    return {.game = &token(), .marks = marks(), .comparison = comparison(), .announcement = announcement()};
}

PanelHints LearnerActivity::panelHints() const
{
    return {.panel = &m_rewards, .isToolBarOptional = true};
}

Marks LearnerActivity::marks() const
{
    const TrainingModel::Snapshot& snapshot = m_training.snapshot();
    Marks marks{PolicyMark{MarkRole::Value, snapshot.policy, m_probed, shownLayer(), showsPlan()}};
    if (m_training.maze() && !m_training.maze()->isFixedBoard()) {
        marks.emplace_back(StateMark{m_training.maze()->tiles(), shownLayer()});
    }
    const auto addRoute = [&](MarkRole role, const Route& route) {
        marks.emplace_back(
            PathMark{role, cellsAlong(*m_training.maze(), {m_training.maze()->start()}, route)});
    };
    if (const auto& earlier = m_training.earlierRun()) {
        addRoute(MarkRole::Pinned, earlier->route);
    }
    if (snapshot.hasValues() && !m_watched.game() && !m_panel->showsTurns()) {
        addRoute(MarkRole::Found, snapshot.route);
    }
    if (m_watched.game()) {
        marks.emplace_back(PathMark{MarkRole::Found, m_watched.game()->trail()});
    } else if (m_panel->showsTurns() && m_agent.maze()) {
        marks.emplace_back(CellsMark{MarkRole::Changed, {snapshot.lastStep->from.cell}});
        marks.emplace_back(CaptionMark{snapshot.lastStep->reward > 0 ? MarkRole::Gain : MarkRole::Plain,
                                       TurnText::reward(snapshot.lastStep->reward),
                                       m_agent.state().here.cell});
    }
    if (m_probed) {
        marks.emplace_back(CellsMark{MarkRole::Hover, {*m_probed}});
    }
    return marks;
}

QString LearnerActivity::announcement() const
{
    // The figures of a run change many times a second, which no listener could follow.
    const StatusText now = status();
    QStringList parts{now.headline + '.', m_training.isRunningOn() ? QString() : now.message};
    if (const auto values = m_probed && !m_training.isRunningOn()
                                ? m_training.snapshot().policy.valuesAt(shownLayer().at(*m_probed))
                                : std::nullopt) {
        parts << Words::cell(*m_probed) + ':';
        const ActionList& actions = m_training.maze()->actions();
        for (const Action action : actions) {
            parts << Words::direction(action) + ' ' +
                         TrainingText::value((*values)[actions.numberOf(action)]) + '.';
        }
    }
    return parts.join(' ');
}

StatusText LearnerActivity::statusOfWatching() const
{
    const GameModel& game = *m_watched.game();
    if (game.state().status == Status::Win) {
        return {Tone::Good, tr("It won in %n move(s)", nullptr, game.state().moves),
                TurnText::comparison(*game.maze(), game.state().cost, game.leastCost())};
    }
    if (m_watched.playback().isPlaying()) {
        return {Tone::Plain, tr("The learner plays"), tr("From S it takes the best action in each cell.")};
    }
    if (game.guide() && game.guide()->isLost(game.state().here)) {
        return {Tone::Warning,
                game.turns().back().events.isCaught ? tr("It was caught")
                : game.isLostOnTheBoard()           ? tr("It fell into a pit")
                                                    : tr("It is trapped"),
                tr("No route wins from %1. Train it further.").arg(Words::cell(game.state().here.cell))};
    }
    const QString place = Words::cell(game.state().here.cell);
    return m_training.setup().rules.slip > 0
               ? StatusText{Tone::Plain, tr("It waits for a slip"),
                            tr("Here it is shown without slipping, so from %1 it would only repeat itself.")
                                .arg(place)}
               : StatusText{Tone::Warning, tr("It is stuck"),
                            tr("From %1 it would only repeat itself. Train it further.").arg(place)};
}

StatusText LearnerActivity::status() const
{
    const TrainingModel::Snapshot& snapshot = m_training.snapshot();
    const Trainer::Progress& progress = snapshot.progress;
    if (!m_training.maze()) {
        return {Tone::Plain, tr("Checking…"), m_workspace.whyNotRewards()};
    }
    if (m_watched.game()) {
        return statusOfWatching();
    }
    // With slipping there is no one route to speak of.
    const QString route = m_training.setup().rules.slip > 0
                              ? QString()
                              : TrainingText::route(*m_training.maze(), snapshot.route, snapshot.best);
    if (snapshot.isFromFile) {
        return {Tone::Plain, tr("Values from a file"),
                tr("%1 Restart makes way for a learner.").arg(route).trimmed()};
    }
    if (const QString& refusal = m_training.whyTooLarge(); !refusal.isEmpty()) {
        return {Tone::Warning, tr("Too large to learn"), Words::sentence(refusal)};
    }
    if (progress.updates == 0 && !m_training.isRunning()) {
        return {Tone::Plain, tr("Untrained"),
                m_wasDropped
                    ? tr("The map has changed, so the training was dropped.")
                    : tr("The learner knows only the rewards that it gets. Train (F5) lets it try.")};
    }
    const QString figures =
        tr("%1. It arrives from %2 of the cells.")
            .arg(TrainingText::effort(progress), TrainingText::share(progress.solvedShare));
    if (m_training.isRunningOn() && m_training.setup().rules.scoring->favoursRevisits()) {
        return {
            Tone::Warning, tr("Learning"),
            tr("%1 A revisit earns more than a move, so it may learn to pace about and never find the plan.")
                .arg(figures)};
    }
    if (m_training.isRunningOn()) {
        return {Tone::Plain, tr("Learning"), figures};
    }
    if (progress.isOverBudget || progress.cannotBeJudged) {
        return progress.isOverBudget
                   ? StatusText{Tone::Warning, tr("Stopped at its budget"), figures}
                   : StatusText{Tone::Warning, tr("Paused"), Words::sentence(TrainingText::whyNotJudged())};
    }
    if (!progress.verdict.isSolved) {
        return {Tone::Plain, tr("Paused"),
                progress.solvedShare > 0 ? (figures + ' ' + route).trimmed() : figures};
    }
    const QString verdict = m_training.setup().rules.slip > 0
                                ? tr("Its policy is within %1 of the plan's.").arg(Trainer::NearEnough)
                                : route;
    return {Tone::Good, tr("Solved"),
            tr("%1. %2 F5 trains on.").arg(TrainingText::effort(progress), verdict)};
}

void LearnerActivity::refresh()
{
    const bool hasLearnt = m_training.snapshot().hasValues();
    m_actions.train->setText(m_training.isRunningOn() ? tr("&Pause") : tr("&Train"));
    m_actions.train->setIcon(icon(m_training.isRunningOn() ? "pause" : "play"));
    for (QAction* action : {m_actions.train, m_actions.step, m_actions.episode}) {
        action->setEnabled(m_training.canTrain());
    }
    for (QAction* action : {m_actions.restart, m_actions.watch, m_actions.race}) {
        setUnavailable(action, hasLearnt ? QString() : tr("Train the learner first."));
    }
    if (token().isRunning()) {
        m_panel->setShownLayer(token().state().here.layer());
    }
    m_panel->banner().present(status());
    emit changed();
}

} // namespace mazewright
