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

    /// `earlier` is that of the learner before, and may be empty.
    void present(const Curve& curve, const Curve& earlier);
    /// Two lines need more height to be told apart.
    QSize minimumSizeHint() const override
    {
        return QSize(6, m_earlier.values.empty() ? 6 : 10) * fontMetrics().height();
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        std::vector<double> values;
        std::int64_t episodes = 0;
    };

    Line lineOf(const Curve& curve) const;
    /// The least and the greatest value on the axis.
    std::pair<double, double> range() const;
    QString spelled(double value) const;

    Figure m_figure;
    Line m_current;
    Line m_earlier;
};

} // namespace mazewright
