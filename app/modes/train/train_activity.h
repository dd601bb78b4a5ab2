#pragma once

#include "app/modes/train/train_panel.h"
#include "app/session/activity.h"
#include "core/models/game_model.h"
#include "core/models/plan_model.h"
#include "core/text/status_text.h"

#include <tuple>

class QAction;

namespace mazewright {

class Workspace;

class TrainActivity : public Activity {
    Q_OBJECT

public:
    /// `runProgram` stands beside its own actions.
    TrainActivity(Workspace& workspace, QAction* runProgram);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_runProgram}; }
    std::vector<KeyGroup> boardKeys() override;
    QWidget* panel() const override { return m_panel; }
    QString state() const override { return tr("Training"); }
    const GameModel* game() const override { return &m_agent; }
    Marks marks() const override;
    std::optional<Comparison> comparison() const override;
    QString announcement() const override;
    void hover(std::optional<Cell> cell) override;
    void leave() override;

private:
    TrainActions newActions();
    void followTraining();
    void followPlan();
    void watch();
    void playNextMove();
    /// What the agent on the board holds, or else what the user has chosen to look at.
    State shownLayer() const
    {
        return m_agent.isRunning() ? m_agent.state().here.layer() : m_panel->shownLayer();
    }
    StatusText status() const;
    StatusText statusOfWatching() const;
    void refresh();

    Workspace& m_workspace;
    TrainingModel& m_training;
    TrainActions m_actions;
    QAction* m_runProgram;
    TrainPanel* m_panel;
    /// The token on the board. It repeats the learner's turns, or plays its policy.
    GameModel m_agent;
    /// What value iteration makes of the learner's rules and discount, while it is shown beside.
    PlanModel m_plan;
    std::optional<std::tuple<Maze, Rulebook, double>> m_planned;
    std::int64_t m_shownUpdates = 0;
    std::optional<Route> m_watched;
    QTimer m_watchTimer;
    std::optional<Cell> m_probed;
    bool m_wasDropped = false;
};

} // namespace mazewright
