#pragma once

#include "app/modes/rewards/rewards_plan.h"
#include "app/session/activity.h"
#include "app/session/mode.h"

#include <QList>
#include <QWidget>

#include <map>

class QAction;
class QTabBar;
class QToolButton;

namespace mazewright {

class RulesForm;
class Workspace;

/// What the two pages of Rewards share: the rewards, the plan that they lead to, and the tabs that go from
/// the plan to the learner.
class RewardsPanel : public QWidget {
    Q_OBJECT

public:
    explicit RewardsPanel(Workspace& workspace);

    /// It is shown while the workspace is in that mode.
    void addPage(Mode mode, const QString& title, QWidget* page);
    RewardsPlan& plan() { return m_plan; }
    /// The ways to take the rules out of Rewards.
    QList<QAction*> ruleActions() const { return {m_play, m_keep}; }
    /// Where there is little room, the rewards are folded away.
    void setLook(const WindowLook& look);

signals:
    /// For the status bar.
    void noted(const QString& message);

private:
    void takeForm();
    void showRules();
    void showPage();
    void playByRules();
    void keepRules();

    Workspace& m_workspace;
    RewardsPlan m_plan;
    RulesForm* m_form;
    QToolButton* m_fold;
    QTabBar* m_tabs;
    std::map<Mode, QWidget*> m_pages;
    QAction* m_play;
    QAction* m_keep;
    bool m_isCompact = false;
};

} // namespace mazewright
