#include "app/modes/rewards/rewards_plan.h"

#include "app/session/workspace.h"
#include "core/text/plan_text.h"

namespace mazewright {

RewardsPlan::RewardsPlan(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::modeChanged, this, &RewardsPlan::follow);
    connect(&workspace.training(), &TrainingModel::changed, this, &RewardsPlan::follow);
}

void RewardsPlan::follow()
{
    const std::optional<Maze>& maze = m_workspace.training().maze();
    const TrainingModel::Setup& setup = m_workspace.training().setup();
    const bool isWanted = maze && topicOf(m_workspace.mode()) == Mode::Rewards;
    const bool isUpToDate = isWanted ? m_problem && m_problem->maze.isCopyOf(*maze) &&
                                           m_problem->rules == setup.rules &&
                                           m_problem->discount == setup.tuning.discount
                                     : !m_problem;
    if (isUpToDate) {
        return;
    }
    m_problem = isWanted ? std::optional(Problem{*maze, setup.rules, setup.tuning.discount}) : std::nullopt;
    m_whyNot = isWanted ? PlanText::whyNot(*maze, setup.rules) : QString();
    if (isWanted && m_whyNot.isEmpty()) {
        m_model.setProblem(*maze, setup.rules, setup.tuning.discount);
    } else {
        m_model.clear();
    }
    emit problemChanged();
}

} // namespace mazewright
