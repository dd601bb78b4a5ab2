#pragma once

#include "app/modes/train/train_panel.h"
#include "app/session/activity.h"
#include "core/models/demonstration.h"
#include "core/models/game_model.h"
#include "core/models/plan_model.h"
#include "core/text/status_text.h"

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
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    QString state() const override { return tr("Training"); }
    void hover(std::optional<Cell> cell) override;
    void enter() override { followTraining(); }
    void leave() override;

private:
    struct PlanProblem {
        Maze maze;
        Rulebook rules;
        double discount = 0;
    };

    Marks marks() const;
    std::optional<Comparison> comparison() const;
    QString announcement() const;
    TrainActions newActions();
    void followTraining();
    void followPlan();
    void watch();
    /// The game whose token is on the board.
    const GameModel& token() const { return m_watched.game() ? *m_watched.game() : m_agent; }
    /// What the agent on the board holds, or else what the user has chosen to look at.
    State shownLayer() const
    {
        return token().isRunning() ? token().state().here.layer() : m_panel->shownLayer();
    }
    StatusText status() const;
    StatusText statusOfWatching() const;
    void refresh();

    Workspace& m_workspace;
    TrainingModel& m_training;
    TrainActions m_actions;
    QAction* m_runProgram;
    TrainPanel* m_panel;
    /// It repeats the learner's turns.
    GameModel m_agent;
    /// What value iteration makes of the learner's rules and discount, while it is shown beside.
    PlanModel m_plan;
    std::optional<PlanProblem> m_planned;
    std::int64_t m_shownUpdates = 0;
    /// The policy's route, while the user watches it.
    Demonstration m_watched;
    std::optional<Cell> m_probed;
    bool m_wasDropped = false;
};

} // namespace mazewright
