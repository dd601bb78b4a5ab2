#pragma once

#include "core/map/cell.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace mazewright {

class Banner;
class Workspace;

struct PlayActions {
    /// By the number of their direction.
    std::array<QAction*, 4> moves{};
    QAction* stepBack = nullptr;
    QAction* hint = nullptr;
    QAction* reset = nullptr;
    QAction* playAgain = nullptr;
    QAction* nextMap = nullptr;
    QAction* copyRecipe = nullptr;
    QAction* inspect = nullptr;
    QAction* backToEdit = nullptr;
};

/// The status, the figures, the buttons and the history of a game.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(const Workspace& workspace, const PlayActions& actions);

    Banner& banner() { return *m_banner; }
    /// Call it once the actions are up to date.
    void refresh();

private:
    QWidget* newFigures();
    QWidget* newHistory();
    QWidget* newRecipeRow();

    const Workspace& m_workspace;
    PlayActions m_actions;
    Banner* m_banner;
    QLabel* m_position;
    QLabel* m_moves;
    QLabel* m_best;
    QLabel* m_recipe;
    QTreeView* m_history = nullptr;
    QList<QWidget*> m_duringGame;
    QList<QWidget*> m_afterGame;
};

} // namespace mazewright
