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
class RulesForm;
class TableModel;
class Workspace;

/// The rule lab: the rewards and the slip, with the plan that they lead to, and a fox to try them with.
class RuleLabActivity : public Activity {
    Q_OBJECT

public:
    explicit RuleLabActivity(Workspace& workspace);

    /// The workspace's map must be valid.
    void begin();

    std::vector<ActivityMenu> menus() const override;
    QList<QAction*> toolBarActions() const override { return {m_close}; }
    std::vector<KeyGroup> boardKeys() override;
    BoardContent boardContent() const override;
    PanelHints panelHints() const override;
    QString state() const override { return tr("Rule lab"); }
    void press(Cell cell, Qt::MouseButton button) override;
    void hover(std::optional<Cell> cell) override;
    void leave() override;

private:
    Marks marks() const;
    QString announcement() const;
    void followForm();
    void move(Action action);
    void keep();
    void use();
    /// The state under the pointer, or else the fox's.
    State probed() const;
    StatusText status() const;
    void refresh();

    Workspace& m_workspace;
    GameModel m_game;
    PlanModel m_plan;
    /// It is kept, as the states of a board that changes have to be counted for it.
    QString m_whyNoPlan;
    std::optional<Cell> m_hovered;
    QAction* m_use;
    QAction* m_keep;
    QAction* m_close;
    QWidget* m_panel;
    Banner* m_banner;
    PlaybackBar* m_playbackBar;
    RulesForm* m_form;
    QLabel* m_cell;
    TableModel* m_equation;
    QWidget* m_equationTable;
    QLabel* m_lastTurn;
};

} // namespace mazewright
