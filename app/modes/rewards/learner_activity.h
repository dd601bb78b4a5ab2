#pragma once

#include "app/modes/rewards/learner_panel.h"
#include "app/session/activity.h"
#include "core/models/demonstration.h"
#include "core/models/game_model.h"
#include "core/models/plan_model.h"
#include "core/text/status_text.h"

class QAction;

namespace mazewright {

class RewardsPanel;
class Workspace;

/// The second page of Rewards: a learner that has to find the plan by trying.
class LearnerActivity : public Activity {
    Q_OBJECT

public:
    LearnerActivity(Workspace& workspace, RewardsPanel& rewards);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override;
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    QString state() const override { return tr("Training"); }
    void hover(std::optional<Cell> cell) override;
    void setLook(const WindowLook& look) override;
    void enter() override;
    void leave() override;

private:
    Marks marks() const;
    std::optional<Comparison> comparison() const;
    QString announcement() const;
    LearnerActions newActions();
    void followTraining();
    bool showsPlan() const;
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
    LearnerActions m_actions;
    RewardsPanel& m_rewards;
    LearnerPanel* m_panel;
    /// It repeats the learner's turns.
    GameModel m_agent;
    PlanModel& m_plan;
    std::int64_t m_shownUpdates = 0;
    /// The policy's route, while the user watches it.
    Demonstration m_watched;
    std::optional<Cell> m_probed;
    bool m_wasDropped = false;
    bool m_isCompact = false;
};

} // namespace mazewright
