#pragma once

#include "core/models/game_model.h"

#include <QWidget>

class QShowEvent;

namespace mazewright {

/// A widget that explains a game. It does its work only while it can be seen.
class GameView : public QWidget {
protected:
    explicit GameView(const GameModel& game) : m_game(game)
    {
        connect(&game, &GameModel::changed, this, &GameView::refreshIfVisible);
    }

    const GameModel& game() const { return m_game; }
    virtual void refresh() = 0;

    void refreshIfVisible()
    {
        if (isVisible()) {
            refresh();
        }
    }

    void showEvent(QShowEvent*) override { refresh(); }

private:
    const GameModel& m_game;
};

} // namespace mazewright
