#pragma once

#include "core/map/cell.h"

#include <QWidget>

class QLabel;

namespace mazewright {

class Banner;
class GameModel;

struct PlayActions {
    /// By the number of their direction.
    std::array<QAction*, 4> moves{};
    QAction* stepBack = nullptr;
    QAction* hint = nullptr;
    QAction* reset = nullptr;
    QAction* playAgain = nullptr;
    QAction* inspect = nullptr;
    QAction* backToEdit = nullptr;
};

/// The status, the figures, the buttons and the history of a game.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    PlayPanel(const GameModel& game, const PlayActions& actions);

    Banner& banner() { return *m_banner; }
    /// While the isolated exit is inspected, Reset takes the whole row for its longer name.
    void showGameButtons(bool shown);

private:
    QWidget* newFigures();
    QWidget* newHistory();
    void showFigures();

    const GameModel& m_game;
    Banner* m_banner;
    QLabel* m_position;
    QLabel* m_moves;
    QList<QWidget*> m_gameButtons;
};

} // namespace mazewright
