#include "core/models/training_model.h"

#include <QDeadlineTimer>

namespace mazewright {
namespace {

constexpr int SliceMs = 25;
constexpr int StepsBetweenLooks = 16;

} // namespace

TrainingModel::TrainingModel() : m_job([this](Snapshot snapshot) { takeSnapshot(std::move(snapshot)); })
{
    m_wait.setSingleShot(true);
    m_wait.callOnTimeout(this, &TrainingModel::startSlice);
}

void TrainingModel::setMaze(std::optional<Maze> maze)
{
    m_maze = std::move(maze);
    reset();
}

void TrainingModel::setSetup(const Setup& setup)
{
    m_setup = setup;
    reset();
}

void TrainingModel::reset()
{
    m_job.cancel();
    m_isSliceRunning = false;
    m_trainer.reset();
    m_snapshot = {};
    pause();
}

void TrainingModel::pause()
{
    m_goal = Goal::None;
    m_wait.stop();
    emit changed();
}

void TrainingModel::aimFor(Goal goal)
{
    if (!canTrain()) {
        return;
    }
    m_goal = goal;
    if (!m_isSliceRunning) {
        m_wait.stop();
        startSlice();
    }
    emit changed();
}

void TrainingModel::startSlice()
{
    if (!m_trainer) { // made only now, as the map changes with every stroke in Edit
        m_trainer = std::make_shared<Trainer>(*m_maze, m_setup.rules, m_setup.kind, m_setup.tuning);
    }
    const int most = m_goal == Goal::Step ? 1
                     : m_pace             ? std::max(*m_pace * SliceMs / 1000, 1)
                                          : std::numeric_limits<int>::max();
    m_isSliceRunning = true;
    m_job.start(
        [trainer = m_trainer, most, endsWithEpisode = m_goal == Goal::Episode](const std::stop_token& stop) {
            const QDeadlineTimer deadline(SliceMs);
            Trainer::Step last = trainer->advance();
            for (int steps = 1; steps < most && !trainer->progress().isFinished() &&
                                !(endsWithEpisode && last.status != Status::NotOver);
                 ++steps) {
                if (steps % StepsBetweenLooks == 0 && (deadline.hasExpired() || stop.stop_requested())) {
                    break;
                }
                last = trainer->advance();
            }
            trainer->measureShare();
            return Snapshot{trainer->progress(), trainer->policy(), trainer->curve(), last};
        });
}

void TrainingModel::takeSnapshot(Snapshot snapshot)
{
    m_isSliceRunning = false;
    m_snapshot = std::move(snapshot);
    if (!canTrain() || m_goal == Goal::Step ||
        (m_goal == Goal::Episode && m_snapshot.lastStep->status != Status::NotOver)) {
        m_goal = Goal::None;
    }
    if (isRunning()) {
        m_wait.start(m_pace ? std::max(1000 / *m_pace, SliceMs) : 0);
    }
    emit changed();
}

} // namespace mazewright
