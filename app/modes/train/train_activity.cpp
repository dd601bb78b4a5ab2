#include "app/modes/train/train_activity.h"

#include "app/session/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/text/training_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

#include <QAction>

namespace mazewright {

TrainActivity::TrainActivity(Workspace& workspace, QAction* runProgram)
    : m_workspace(workspace),
      m_training(workspace.training()),
      m_actions(newActions()),
      m_runProgram(runProgram),
      m_panel(new TrainPanel(m_training, m_actions))
{
    m_watchTimer.callOnTimeout(this, &TrainActivity::playNextMove);
    connect(m_panel, &TrainPanel::shownHeldChanged, this, [this] {
        m_watchTimer.stop();
        m_watched.reset();
        m_agent.setMaze(std::nullopt);
        refresh();
    });
    connect(&m_training, &TrainingModel::changed, this, &TrainActivity::followTraining);
    connect(&workspace, &Workspace::trainingDropped, this, [this] {
        m_wasDropped = true;
        emit noted(tr("The training was dropped, as the map has changed."));
        refresh();
    });
    followTraining();
}

TrainActions TrainActivity::newActions()
{
    const TrainActions actions{.train = newAction(this, "run-training", {}, {Qt::Key_Space}),
                               .step = newAction(this, "train-step", tr("&Step"), {Qt::Key_N}),
                               .episode = newAction(this, "train-episode", tr("&Episode"), {Qt::Key_E}),
                               .reset =
                                   newAction(this, "reset-training", tr("&Reset"), {Qt::CTRL | Qt::Key_R}),
                               .watch = newAction(this, "watch-agent", tr("&Watch it play"), {Qt::Key_P}),
                               .race = newAction(this, "race", tr("R&ace it"), {Qt::Key_R})};
    connect(actions.train, &QAction::triggered, this,
            [this] { m_training.isRunningOn() ? m_training.pause() : m_training.train(); });
    connect(actions.step, &QAction::triggered, &m_training, &TrainingModel::takeStep);
    connect(actions.episode, &QAction::triggered, &m_training, &TrainingModel::runEpisode);
    connect(actions.reset, &QAction::triggered, &m_training, &TrainingModel::reset);
    connect(actions.watch, &QAction::triggered, this, &TrainActivity::watch);
    connect(actions.race, &QAction::triggered, &m_workspace, &Workspace::raceAgent);
    return actions;
}

std::vector<ActivityMenu> TrainActivity::menus() const
{
    return {{tr("&Agent"),
             {m_actions.train, m_actions.step, m_actions.episode, m_actions.reset, nullptr, m_actions.watch,
              m_actions.race, nullptr, m_runProgram}}};
}

std::vector<KeyGroup> TrainActivity::boardKeys()
{
    const auto probe = [this](Direction direction) {
        if (const std::optional<Maze>& maze = m_training.maze()) {
            hover(m_probed ? maze->size().clamped(neighbour(*m_probed, direction)) : maze->start());
            emit revealRequested(*m_probed);
        }
    };
    return {directionKeys(tr("Arrows or WASD"), tr("Show a cell's four values"), Qt::NoModifier, probe, {})};
}

void TrainActivity::hover(std::optional<Cell> cell)
{
    m_probed = cell;
    emit changed();
}

void TrainActivity::leave()
{
    m_watched.reset();
    m_agent.setMaze(std::nullopt);
    m_training.pause();
}

void TrainActivity::followTraining()
{
    const TrainingModel::Snapshot& snapshot = m_training.snapshot();
    const std::int64_t newUpdates =
        snapshot.progress.updates - std::exchange(m_shownUpdates, snapshot.progress.updates);
    if (m_watched && snapshot.lastStep && !m_training.isRunning()) {
        return; // the last slice of a run that was paused for watching
    }
    m_watchTimer.stop();
    m_wasDropped = m_wasDropped && !snapshot.lastStep;
    const bool wasWatching = std::exchange(m_watched, std::nullopt).has_value();
    if (!m_panel->showsTurns()) {
        m_agent.setMaze(std::nullopt);
    } else if (newUpdates != 0 || wasWatching || !m_agent.maze()) {
        if (!m_agent.isRunning() || m_agent.state().here() != snapshot.lastStep->from) {
            m_agent.setMaze(m_training.maze());
            m_agent.resume(snapshot.lastStep->from);
        }
        m_agent.play({snapshot.lastStep->action});
    }
    refresh();
}

void TrainActivity::watch()
{
    constexpr int WholeRouteMs = 15'000;
    m_training.pause();
    m_watched = m_training.snapshot().policy.routeThrough(*m_training.maze());
    m_agent.setMaze(m_training.maze());
    m_watchTimer.start(std::clamp(WholeRouteMs / static_cast<int>(m_watched->size()), 15, 220));
    refresh();
}

void TrainActivity::playNextMove()
{
    m_agent.play({(*m_watched)[m_agent.turns().size()]});
    if (m_agent.turns().size() == m_watched->size()) {
        m_watchTimer.stop();
    }
    refresh();
}

Marks TrainActivity::marks() const
{
    const TrainingModel::Snapshot& snapshot = m_training.snapshot();
    Marks marks{PolicyMark{MarkRole::Value, snapshot.policy, m_probed, shownHeld()}};
    if (m_watched) {
        marks.emplace_back(PathMark{MarkRole::Trail, m_agent.trail()});
    } else if (m_panel->showsTurns() && m_agent.maze()) {
        marks.emplace_back(CellsMark{MarkRole::Changed, {snapshot.lastStep->from.cell}});
        marks.emplace_back(CaptionMark{snapshot.lastStep->reward > 0 ? MarkRole::Gain : MarkRole::Plain,
                                       TurnText::reward(snapshot.lastStep->reward),
                                       m_agent.state().position});
    }
    if (m_probed) {
        marks.emplace_back(CellsMark{MarkRole::Hover, {*m_probed}});
    }
    return marks;
}

QString TrainActivity::announcement() const
{
    // The figures of a run change many times a second, which no listener could follow.
    const StatusText now = status();
    QStringList parts{now.headline + '.', m_training.isRunningOn() ? QString() : now.message};
    if (const auto values = m_probed && !m_training.isRunningOn()
                                ? m_training.snapshot().policy.valuesAt({*m_probed, shownHeld()})
                                : std::nullopt) {
        parts << Words::cell(*m_probed) + ':';
        for (const Direction direction : AllDirections) {
            parts << Words::direction(direction) + ' ' + TrainingText::value((*values)[numberOf(direction)]) +
                         '.';
        }
    }
    return parts.join(' ');
}

StatusText TrainActivity::status() const
{
    const Trainer::Progress& progress = m_training.snapshot().progress;
    const QString figures =
        tr("%1. It arrives from %2 of the cells.")
            .arg(TrainingText::effort(progress), TrainingText::share(progress.solvedShare));

    if (!m_training.maze()) {
        return {Tone::Plain, tr("Checking…"), m_workspace.whyNotTrain()};
    }
    if (const QString refusal = TrainingText::whyTooLarge(m_training.setup().kind, *m_training.maze());
        !refusal.isEmpty()) {
        return {Tone::Warning, tr("Too large to learn"), Words::sentence(refusal)};
    }
    if (m_watched && m_agent.state().status == Status::Win) {
        return {Tone::Good, tr("It won in %1").arg(Words::moves(m_agent.state().moves)),
                TurnText::comparison(*m_agent.maze(), m_agent.state().cost, m_agent.leastCost())};
    }
    if (m_watched && m_watchTimer.isActive()) {
        return {Tone::Plain, tr("The agent plays"), tr("From S it takes the best action in each cell.")};
    }
    if (m_watched && !m_agent.guide()->canWinFrom(m_agent.state().here())) {
        return {Tone::Warning, m_agent.hasFallen() ? tr("It fell into a pit") : tr("It is trapped"),
                tr("No route wins from %1. Train it further.").arg(Words::cell(m_agent.state().position))};
    }
    if (m_watched) {
        return {Tone::Warning, tr("It is stuck"),
                tr("From %1 it would only repeat itself. Train it further.")
                    .arg(Words::cell(m_agent.state().position))};
    }
    if (progress.isFinished()) {
        return {progress.isSolved ? Tone::Good : Tone::Warning,
                progress.isSolved ? tr("Solved") : tr("Stopped at its budget"), figures};
    }
    if (progress.updates > 0 || m_training.isRunning()) {
        return {Tone::Plain, m_training.isRunningOn() ? tr("Learning") : tr("Paused"), figures};
    }
    return {Tone::Plain, tr("Untrained"),
            m_wasDropped ? tr("The map has changed, so the training was dropped.")
                         : tr("The agent knows only the rewards that it gets. Press Space to train it.")};
}

void TrainActivity::refresh()
{
    const bool hasLearnt = m_training.snapshot().lastStep.has_value();
    m_actions.train->setText(m_training.isRunningOn() ? tr("&Pause") : tr("&Train"));
    m_actions.train->setIcon(icon(m_training.isRunningOn() ? "pause" : "play"));
    for (QAction* action : {m_actions.train, m_actions.step, m_actions.episode}) {
        action->setEnabled(m_training.canTrain());
    }
    for (QAction* action : {m_actions.reset, m_actions.watch, m_actions.race}) {
        setUnavailable(action, hasLearnt ? QString() : tr("Train the agent first."));
    }
    if (m_agent.isRunning()) {
        m_panel->setShownHeld(m_agent.state().held);
    }
    m_panel->banner().present(status());
    emit changed();
}

} // namespace mazewright
