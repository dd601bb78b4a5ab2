#include "core/models/plan_model.h"

namespace mazewright {

PlanModel::PlanModel() : m_job([this](std::optional<Snapshot> snapshot) { show(std::move(snapshot)); })
{
    connect(&m_playback, &Playback::moved, this, &PlanModel::seek);
}

void PlanModel::show(std::optional<Snapshot> snapshot)
{
    m_shown = std::move(snapshot);
    m_isStale = false;
    m_playback.setPlace(m_shown ? m_shown->plan.sweeps() : 0, m_shown ? m_shown->lastSweep : 0);
    emit changed();
}

void PlanModel::setProblem(const Maze& maze, const Rulebook& rules, double discount)
{
    if (m_shown && !m_shown->plan.maze().isCopyOf(maze)) {
        clear();
    }
    m_isStale = true;
    m_job.start([=](const std::stop_token& stop) {
        Planner plan(maze, rules, discount, stop);
        plan.sweepUpTo(plan.maxSweeps(), stop);
        return std::optional(Snapshot{plan, plan.policy(), plan.sweeps()});
    });
}

void PlanModel::clear()
{
    m_job.cancel();
    show(std::nullopt);
}

void PlanModel::seek(int sweep)
{
    if (!m_shown) {
        return;
    }
    // The place stays at the sweep on show. Otherwise each tick would ask for more than the one before, which
    // it cancels, and a slow plan would never be shown.
    m_playback.setPlace(m_shown->plan.sweeps(), m_shown->lastSweep);
    if (m_isStale) {
        return;
    }
    m_job.start([from = *m_shown, sweep](const std::stop_token& stop) {
        Planner plan = from.plan;
        if (sweep < plan.sweeps()) { // no earlier sweep is kept
            plan.restart();
        }
        plan.sweepUpTo(sweep, stop);
        return std::optional(Snapshot{plan, plan.policy(), from.lastSweep});
    });
}

} // namespace mazewright
