#pragma once

#include "core/agents/textbook.h"
#include "core/agents/trainer.h"
#include "core/formats/text/fields.h"
#include "core/models/latest_job.h"
#include "core/store/values_file.h"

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
        /// Training pauses after so many. With zero it pauses when the map is solved.
        int episodes = 0;

        bool hasSameLearnerAs(const Setup& other) const
        {
            return kind.name == other.kind.name && tuning == other.tuning && episodes == other.episodes;
        }
    };

    struct Snapshot {
        Trainer::Progress progress;
        Policy policy;
        Curve curve;
        std::optional<Trainer::Step> lastStep;
        /// The greedy one from the start, and a best one.
        Route route = {};
        Route best = {};
        /// It was read from a values file, so there is no learner to go on with.
        bool isFromFile = false;

        bool hasValues() const { return lastStep || isFromFile; }
    };

    /// What the learner before this one had found, on the same map and under the same rules.
    struct EarlierRun {
        AgentKind kind;
        Route route;
        Curve curve;
    };

    /// A pace that begins slow enough to follow, and doubles about every second.
    static constexpr int RisingPace = 0;

    TrainingModel();

    /// Each drops the run. Without a maze, or with one past the learner's limit, there is none.
    void setMaze(std::optional<Maze> maze);
    void setSetup(const Setup& setup);
    /// The same, if that is a change.
    void setRules(const Rulebook& rules);
    /// The same. The rate stays from one table to the other, so that the two can be compared.
    void setKind(const AgentKind& kind);
    /// Another map is open. A book's settings hold until the next, and then those from before come back.
    void beginMap(const std::optional<TextbookSettings>& book);
    void reset();
    /// They must be of this maze.
    void show(const LearntValues& values);

    const std::optional<Maze>& maze() const { return m_maze; }
    const Setup& setup() const { return m_setup; }
    const Snapshot& snapshot() const { return m_snapshot; }
    const std::optional<EarlierRun>& earlierRun() const { return m_earlier; }

    /// A clause, or nothing if the maze is within the learner's limit. There must be a maze.
    const QString& whyTooLarge() const;
    bool canTrain() const
    {
        return m_maze && whyTooLarge().isEmpty() && !m_snapshot.progress.isOverBudget &&
               !m_snapshot.isFromFile;
    }
    /// Whether a slice is still at work, which it may be for a moment after a pause.
    bool isBusy() const { return m_job.isRunning(); }
    bool isRunning() const { return m_goal != Goal::None; }

    /// The same, for more than one step.
    bool isRunningOn() const { return isRunning() && m_goal != Goal::Step; }

    /// Turns a second. With none it runs flat out.
    void setPace(std::optional<int> pace) { m_pace = pace; }
    /// As it is now.
    std::optional<int> pace() const;
    /// For the setup's episodes. Without those, until it is solved, or if it is, until its route is a best
    /// one. After
    /// that it trains until it is paused.
    void train();
    void takeStep() { aimFor(Goal::Step); }
    void runEpisode() { aimFor(Goal::Episode); }
    void pause();

signals:
    void changed();

private:
    enum class Goal { None, Step, Episode, Onward };

    void aimFor(Goal goal);
    /// The episode after which a run that begins now is to pause, if there is one.
    std::optional<std::int64_t> lastEpisode() const;
    void startSlice();
    void takeSnapshot(Snapshot snapshot);

    std::optional<Maze> m_maze;
    Setup m_setup;
    /// Set while a book's settings are in use.
    std::optional<Setup> m_beforeBook;
    /// Worked out when first asked for, as the states of a board that changes have to be counted.
    mutable std::optional<QString> m_whyTooLarge;
    std::optional<int> m_pace = RisingPace;
    Until m_until = Until::Solved;

    std::optional<EarlierRun> m_earlier;
    Goal m_goal = Goal::None;
    Snapshot m_snapshot;
    /// Only the running slice touches it, and the first one makes it.
    std::shared_ptr<std::optional<Trainer>> m_trainer;
    bool m_isSliceRunning = false;
    QTimer m_wait;
    LatestJob<Snapshot> m_job;
};

} // namespace mazewright
