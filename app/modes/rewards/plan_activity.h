#pragma once

#include "app/session/activity.h"
#include "core/models/game_model.h"
#include "core/models/plan_model.h"
#include "core/text/status_text.h"

#include <QAction>
#include <QWidget>

class QLabel;

namespace mazewright {

class Banner;
class PlaybackBar;
class RewardsPanel;
class TableModel;
class Workspace;

/// The first page of Rewards: the plan that they lead to, sweep by sweep, and a fox to try them with.
class PlanActivity : public Activity {
    Q_OBJECT

public:
    PlanActivity(Workspace& workspace, RewardsPanel& panel);

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override;
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    QString state() const override { return tr("Rewards"); }
    void setLook(const WindowLook& look) override;
    void press(Cell cell, Qt::MouseButton button) override;
    void hover(std::optional<Cell> cell) override;
    void leave() override;

private:
    Marks marks() const;
    QString announcement() const;
    void followProblem();
    void move(Action action);

    /// The state under the pointer, or else the fox's.
    State probed() const;
    StatusText status() const;
    void refresh();

    Workspace& m_workspace;
    GameModel m_game;
    RewardsPanel& m_panel;
    PlanModel& m_plan;
    std::optional<Cell> m_hovered;
    Banner* m_banner;
    PlaybackBar* m_playbackBar;

    QLabel* m_cell;
    TableModel* m_equation;
    QWidget* m_equationTable;
    QLabel* m_lastTurn;
};

} // namespace mazewright
