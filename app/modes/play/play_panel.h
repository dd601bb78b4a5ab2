#pragma once

#include "core/map/cell.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace mazewright {

class ExplainTabs;
class GameModel;
class ReplayModel;
class Banner;
class StarCard;
class Workspace;

struct PlayActions {
    /// By the number of their direction.
    std::array<QAction*, 4> moves{};
    QAction* wait = nullptr;
    QAction* stepBack = nullptr;
    QAction* hint = nullptr;
    QAction* leaveTrap = nullptr;
    QAction* reset = nullptr;
    QAction* playAgain = nullptr;
    QAction* nextMap = nullptr;
    QAction* copyRecipe = nullptr;
    QAction* inspect = nullptr;
    QAction* backToEdit = nullptr;
    QAction* keepSolution = nullptr;
};

/// The status, the figures, the buttons and the history of a game.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(Workspace& workspace, ReplayModel& replay, const PlayActions& actions);

    ExplainTabs& tabs() const { return *m_tabs; }
    /// A class sees the controls only with the game's own tab.
    void setPresenting(bool presenting);

    /// Puts the figures and the four directions in one low row.
    void setCompact(bool compact);

    Banner& banner() { return *m_banner; }
    /// A sentence on a piece that is new to the player. Empty for none.
    void setTip(const QString& tip);
    /// Call it once the actions are up to date.
    void refresh();

private:
    QWidget* newFigures();
    void showButtons();

    const Workspace& m_workspace;
    const GameModel& m_shown;
    PlayActions m_actions;
    Banner* m_banner;
    QLabel* m_position;
    QLabel* m_moves;
    QLabel* m_costCaption = nullptr;
    QLabel* m_cost;
    Banner* m_tip;
    QToolButton* m_keepSolution;
    QLabel* m_best;
    StarCard* m_stars;
    QGridLayout* m_pad;
    QWidget* m_controls;
    ExplainTabs* m_tabs = nullptr;
    bool m_isPresenting = false;
    bool m_isCompact = false;
    /// They share one row, where at most two are shown at a time.
    QList<QToolButton*> m_turnButtons;
};

} // namespace mazewright
