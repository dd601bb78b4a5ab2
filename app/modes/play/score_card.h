#pragma once

#include <QFrame>

class QLabel;
class QProgressBar;

namespace mazewright {

class GameModel;

/// The last reward with its reason, and the total against the minimum. It hides under rules without scoring.
class ScoreCard : public QFrame {
    Q_OBJECT

public:
    ScoreCard(const GameModel& game, QWidget* parent);

private:
    void refresh();

    const GameModel& m_game;
    QLabel* m_reason;
    QLabel* m_reward;
    QLabel* m_minimum;
    QLabel* m_total;
    QProgressBar* m_margin;
};

} // namespace mazewright
