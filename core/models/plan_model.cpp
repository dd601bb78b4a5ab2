#include "core/models/plan_model.h"

namespace mazewright {

PlanModel::PlanModel()
    : m_job([this](std::optional<Snapshot> snapshot) {
          m_shown = std::move(snapshot);
          m_isStale = false;
          emit changed();
      })
{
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
    m_shown.reset();
    emit changed();
}

void PlanModel::seek(int sweep)
{
    if (!m_shown || m_isStale) {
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
