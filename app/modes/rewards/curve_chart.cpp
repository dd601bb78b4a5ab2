#include "app/modes/rewards/curve_chart.h"

#include "core/text/training_text.h"
#include "core/text/words.h"

#include <QPaintEvent>
#include <QPainter>

namespace mazewright {

CurveChart::CurveChart(Figure figure) : m_figure(figure)
{
    setAccessibleName(figure == Figure::Reward ? tr("Episode reward") : tr("Cells solved"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CurveChart::present(const Curve& curve, const Trainer::Progress& progress)
{
    m_values.clear();
    for (const Curve::Point& point : curve.points()) {
        m_values.push_back(m_figure == Figure::Reward ? point.reward : point.solvedShare);
    }
    m_episodes = progress.episodes;
    update();
}

QString CurveChart::spelled(double value) const
{
    return m_figure == Figure::Reward ? QString::number(value, 'f', std::abs(value) < 10 ? 1 : 0)
                                      : TrainingText::share(value);
}

void CurveChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor faint = palette().color(QPalette::Disabled, QPalette::Text);
    const int line = fontMetrics().height();
    const double least =
        m_figure == Figure::Reward ? std::min(m_values.empty() ? -1 : std::ranges::min(m_values), -1.0) : 0;
    const double most = std::max(m_values.empty() ? 1 : std::ranges::max(m_values), 1.0);
    const QRectF plot =
        QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("-8888") + 4, line * 1.5, -4, -line);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, accessibleName());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight,
                     tr("episode %1").arg(Words::number(m_episodes)));
    for (const auto& [value, y] : {std::pair(most, plot.top()), {least, plot.bottom()}}) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, y - line / 2.0, plot.left() - 4, line), Qt::AlignRight, spelled(value));
        painter.setPen(QPen(faint, 0.5));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
    }
    QPolygonF points;
    for (const double value : m_values) {
        points << QPointF(plot.left() + plot.width() * static_cast<double>(points.size() + 1) /
                                            static_cast<double>(m_values.size()),
                          plot.bottom() - plot.height() * (value - least) / (most - least));
    }
    painter.setPen(
        QPen(palette().color(QPalette::Highlight), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    if (!points.isEmpty()) {
        painter.drawEllipse(points.last(), 1.5, 1.5);
    }
}

} // namespace mazewright
