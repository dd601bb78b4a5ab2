#pragma once

#include "core/agents/trainer.h"
#include "core/formats/text/fields.h"
#include "core/models/latest_job.h"

#include <QObject>
#include <QTimer>

namespace mazewright {

/// A training run that goes on off the GUI thread, in slices so short that it stops at once. What it shows is
/// a snapshot from the end of the last slice.
class TrainingModel : public QObject {
    Q_OBJECT

public:
    struct Setup {
        AgentKind kind = AgentKinds.front();
        Rulebook rules = treasureRules();
        Tuning tuning{.learningRate = AgentKinds.front().learningRate, .seed = 1};
    };

    struct Snapshot {
        Trainer::Progress progress;
        Policy policy;
        Curve curve;
        std::optional<Trainer::Step> lastStep;
    };

    TrainingModel();

    /// Each drops the run. Without a maze, or with one past the learner's limit, there is none.
    void setMaze(std::optional<Maze> maze);
    void setSetup(const Setup& setup);
    void reset();

    const std::optional<Maze>& maze() const { return m_maze; }
    const Setup& setup() const { return m_setup; }
    const Snapshot& snapshot() const { return m_snapshot; }
    bool canTrain() const
    {
        return m_maze && m_maze->stateCount() <= m_setup.kind.maxStates && !m_snapshot.progress.isFinished();
    }
    bool isRunning() const { return m_goal != Goal::None; }

    /// The same, for more than one step.
    bool isRunningOn() const { return isRunning() && m_goal != Goal::Step; }

    /// Turns a second. With none it runs flat out.
    void setPace(std::optional<int> pace) { m_pace = pace; }
    void train() { aimFor(Goal::Solved); }
    void takeStep() { aimFor(Goal::Step); }
    void runEpisode() { aimFor(Goal::Episode); }
    void pause();

signals:
    void changed();

private:
    enum class Goal { None, Step, Episode, Solved };

    void aimFor(Goal goal);
    void startSlice();
    void takeSnapshot(Snapshot snapshot);

    std::optional<Maze> m_maze;
    Setup m_setup;
    std::optional<int> m_pace;
    Goal m_goal = Goal::None;
    Snapshot m_snapshot;
    /// Only the running slice touches it.
    std::shared_ptr<Trainer> m_trainer;
    bool m_isSliceRunning = false;
    QTimer m_wait;
    LatestJob<Snapshot> m_job;
};

} // namespace mazewright
