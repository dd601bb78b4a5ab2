#include "app/modes/rewards/curve_chart.h"

#include "core/text/training_text.h"
#include "core/text/words.h"

#include <QPaintEvent>
#include <QPainter>

#include <numeric>

namespace mazewright {

CurveChart::CurveChart(Figure figure) : m_figure(figure)
{
    setAccessibleName(figure == Figure::Reward ? tr("Episode reward") : tr("Cells solved"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CurveChart::present(const Curve& curve, const Curve& earlier)
{
    m_current = lineOf(curve);
    const bool hadTwoLines = !m_earlier.values.empty();
    m_earlier = lineOf(earlier);
    if (hadTwoLines == m_earlier.values.empty()) {
        updateGeometry();
    }
    update();
}

CurveChart::Line CurveChart::lineOf(const Curve& curve) const
{
    const std::span<const Curve::Point> points = curve.points();
    // One fall outweighs many good episodes, so a reward is the mean of a fifth of the run so far, at most.
    const std::size_t widest = std::max<std::size_t>(points.size() / 5, 1);
    const auto addReward = [](double sum, const Curve::Point& point) { return sum + point.reward; };
    Line line{.episodes = curve.episodes()};
    for (std::size_t count = 1; count <= points.size(); ++count) {
        const std::span<const Curve::Point> recent =
            points.first(count).last(std::min(widest, (count + 2) / 3));
        line.values.push_back(m_figure == Figure::SolvedShare
                                  ? recent.back().solvedShare
                                  : std::accumulate(recent.begin(), recent.end(), 0.0, addReward) /
                                        static_cast<double>(recent.size()));
    }
    return line;
}

std::pair<double, double> CurveChart::range() const
{
    double least = m_figure == Figure::Reward ? -1 : 0;
    double most = 1;
    for (const Line* line : {&m_current, &m_earlier}) {
        for (std::size_t index = 0; index < line->values.size(); ++index) {
            // The first episodes are so much worse that the rest would be a flat line beside them.
            if (index >= line->values.size() / 10) {
                least = std::min(least, line->values[index]);
            }
            most = std::max(most, line->values[index]);
        }
    }
    return {least, most};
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
    const auto [least, most] = range();
    const std::int64_t episodes = std::max(m_current.episodes, m_earlier.episodes);
    const QRectF plot =
        QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("-8888") + 4, line * 1.5, -4, -line);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, accessibleName());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, tr("episode %1").arg(Words::number(episodes)));
    for (const auto& [value, y] : {std::pair(most, plot.top()), {least, plot.bottom()}}) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(QRectF(0, y - line / 2.0, plot.left() - 4, line), Qt::AlignRight, spelled(value));
        painter.setPen(QPen(faint, 0.5));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
    }
    painter.setClipRect(plot.adjusted(-2, -3, 3, 2));
    for (const Line* drawn : {&m_earlier, &m_current}) {
        QPolygonF points;
        for (const double value : drawn->values) {
            const double share = static_cast<double>((points.size() + 1) * drawn->episodes) /
                                 static_cast<double>(std::ssize(drawn->values) * episodes);
            points << QPointF(plot.left() + plot.width() * share,
                              plot.bottom() - plot.height() * (value - least) / (most - least));
        }
        const bool isEarlier = drawn == &m_earlier;
        painter.setPen(QPen(palette().color(isEarlier ? QPalette::Text : QPalette::Highlight), 1.6,
                            isEarlier ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        if (!points.isEmpty()) {
            painter.drawEllipse(points.last(), 1.5, 1.5);
        }
    }
}

} // namespace mazewright
