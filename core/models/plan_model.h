#pragma once

#include "core/agents/planner.h"
#include "core/models/latest_job.h"
#include "core/models/playback.h"

#include <QObject>

namespace mazewright {

/// Value iteration at any one of its sweeps, worked out off the GUI thread. What it shows stays until the
/// next is ready.
class PlanModel : public QObject {
    Q_OBJECT

public:
    struct Snapshot {
        Planner plan;
        Policy policy;
        /// The sweep at which the values settle, or are given up.
        int lastSweep = 0;
    };

    PlanModel();

    /// Shows the last sweep. The maze and the rules must pass `PlanText::whyNot`.
    void setProblem(const Maze& maze, const Rulebook& rules, double discount);
    void clear();
    /// Its steps are the sweeps.
    Playback& playback() { return m_playback; }

    const std::optional<Snapshot>& shown() const { return m_shown; }

signals:
    void changed();

private:
    void seek(int sweep);
    void show(std::optional<Snapshot> snapshot);

    std::optional<Snapshot> m_shown;
    /// What is shown is of an earlier problem.
    bool m_isStale = false;
    Playback m_playback;
    LatestJob<std::optional<Snapshot>> m_job;
};

} // namespace mazewright
