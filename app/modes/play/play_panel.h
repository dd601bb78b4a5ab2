#pragma once

#include "core/map/cell.h"

#include <QWidget>

class QFrame;
class QGridLayout;
class QLabel;
class QToolButton;

namespace mazewright {

class ExplainTabs;
class GameModel;
class HistoryTable;
class ReplayModel;
class Banner;
class ShareActions;
class StarCard;
class Workspace;

struct PlayActions {
    /// By the number of their direction.
    std::array<QAction*, 4> moves{};
    QAction* wait = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* restart = nullptr;
    QAction* hint = nullptr;
    QAction* leaveTrap = nullptr;
    QAction* nextLevel = nullptr;
    QAction* keepSolution = nullptr;
    QAction* explain = nullptr;
    QAction* inspect = nullptr;
    QAction* backToEdit = nullptr;
};

/// The status, the figures, the buttons and the history of a game.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(Workspace& workspace, ReplayModel& replay, const PlayActions& actions,
              const ShareActions& sharing);

    ExplainTabs& tabs() const { return *m_tabs; }
    /// It and `setCompact` take effect with the next `refresh`. A class sees the controls only with the
    /// game's own tab.
    void setPresenting(bool presenting);

    /// Puts the figures and the four directions in one low row.
    void setCompact(bool compact);

    Banner& banner() { return *m_banner; }
    /// A sentence on a piece that is new to the player. Empty for none.
    void setTip(const QString& tip);
    /// Call it once the actions are up to date. `highlighted` is what Enter would press, or null.
    void refresh(const QAction* highlighted, bool showsPar);

private:
    /// A number in the card, with its caption.
    struct Figure {
        QLabel* caption = nullptr;
        QLabel* value = nullptr;

        void present(bool isShown, const QString& text) const;
    };

    Figure addFigure(const QString& name, const QString& caption);
    QWidget* newGamePage();
    void showFigures(bool showsPar);
    void showButtons(const QAction* highlighted);
    void showBest();

    const Workspace& m_workspace;
    const GameModel& m_shown;
    PlayActions m_actions;
    const ShareActions& m_sharing;
    Banner* m_banner;
    QFrame* m_card;
    Figure m_position;
    Figure m_moves;
    Figure m_cost;
    Figure m_par;
    Banner* m_tip;
    QLabel* m_best;
    QLabel* m_result;
    StarCard* m_stars;
    HistoryTable* m_history;
    QGridLayout* m_pad;
    QWidget* m_controls;
    ExplainTabs* m_tabs = nullptr;
    bool m_isPresenting = false;
    bool m_isCompact = false;
    /// All but those of the directions.
    QList<QToolButton*> m_buttons;
};

} // namespace mazewright
