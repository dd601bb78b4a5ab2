#pragma once

#include "core/agents/trainer.h"

#include <QWidget>

class QPaintEvent;

namespace mazewright {

/// One figure of a training run, over its episodes.
class CurveChart : public QWidget {
    Q_OBJECT

public:
    enum class Figure { Reward, SolvedShare };

    explicit CurveChart(Figure figure);

    void present(const Curve& curve, const Trainer::Progress& progress);
    QSize minimumSizeHint() const override { return QSize(6, 6) * fontMetrics().height(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString spelled(double value) const;

    Figure m_figure;
    std::vector<double> m_values;
    std::int64_t m_episodes = 0;
};

} // namespace mazewright
