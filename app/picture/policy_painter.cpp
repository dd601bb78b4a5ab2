#include "app/picture/policy_painter.h"

#include "app/picture/step_lines.h"
#include "core/text/plan_text.h"
#include "core/text/training_text.h"

#include <QMarginsF>
#include <QPainterPath>
#include <Qt>

namespace mazewright {
namespace {

// In logical pixels.
constexpr qreal SmallestArrowCell = 9;
constexpr qreal SmallestNumberCell = 36;
constexpr qreal ValueHeight = 13;

bool hasRoomForNumbers(const Canvas& canvas, const PolicyMark& mark)
{
    return mark.showsNumbers && canvas.cell >= SmallestNumberCell * canvas.scale;
}

} // namespace

QColor heatOf(double share, const Theme& theme)
{
    // Values fall off by the discount at each step, so most lie near the least. The root spreads them out.
    const auto warmth = static_cast<float>(std::sqrt(std::clamp(share, 0.0, 1.0)));
    return faded(warmth < 0.5F ? theme.reached : theme.trail, std::abs(warmth - 0.5F) * 1.3F);
}

void paintPolicy(const Canvas& canvas, const PolicyMark& mark, const Theme& theme)
{
    const Size size = mark.policy.size();
    const auto [least, greatest] = mark.policy.range();
    std::vector<QRgb> tints(size.cellCount());
    QPainterPath arrows;
    const bool hasNumbers = hasRoomForNumbers(canvas, mark);
    const QPolygonF arrow(QList<QPointF>{
        {-0.24, 0}, {0.02, -0.19}, {0.02, -0.06}, {0.22, -0.06}, {0.22, 0.06}, {0.02, 0.06}, {0.02, 0.19}});
    const QPolygonF hourglass(QList<QPointF>{{-0.15, -0.2}, {0.15, -0.2}, {-0.15, 0.2}, {0.15, 0.2}});
    const Area area = canvas.exposedCells(canvas.cell).intersected(Area::of(size));
    for (int row = area.top; row < area.bottom; ++row) {
        for (int col = area.left; col < area.right; ++col) {
            const State state = mark.layer.at({row, col});
            const std::optional<ActionValues> values = mark.policy.valuesAt(state);
            if (!mark.policy.knows(state)) {
                continue;
            }
            tints[row * size.cols + col] = qPremultiply(
                heatOf(greatest > least ? (std::ranges::max(*values) - least) / (greatest - least) : 0, theme)
                    .rgba());
            if (canvas.cell >= SmallestArrowCell * canvas.scale) {
                const QPointF centre =
                    canvas.rectOf(Cell{row, col}).center() - QPointF(0, hasNumbers ? canvas.cell * 0.07 : 0);
                const qreal side = std::max(canvas.cell, std::min(canvas.cell * 1.6, 30 * canvas.scale));
                const Action action = *mark.policy.actionAt(state);
                arrows.addPolygon(QTransform()
                                      .translate(centre.x(), centre.y())
                                      .rotate(angleOf(action))
                                      .scale(side, side)
                                      .map(action == Action::Wait ? hourglass : arrow));
            }
        }
    }
    canvas.sample(size, [&](Cell cell) { return tints[cell.row * size.cols + cell.col]; });
    canvas.painter.fillPath(arrows, faded(theme.text, 0.8F));
    paintValues(canvas, mark, area, theme);
}

void paintValues(const Canvas& canvas, const PolicyMark& mark, Area cells, const Theme& theme)
{
    if (!hasRoomForNumbers(canvas, mark)) {
        return;
    }
    const Area area = cells.intersected(Area::of(mark.policy.size()));
    for (int row = area.top; row < area.bottom; ++row) {
        for (int col = area.left; col < area.right; ++col) {
            const std::optional<ActionValues> values = mark.policy.valuesAt(mark.layer.at({row, col}));
            if (!values) {
                continue;
            }
            // A plate, as the fox, the start or a piece may lie under it.
            const QRectF rect = canvas.rectOf(Cell{row, col}).translated(0, canvas.cell * 0.3);
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(faded(theme.card, 0.85F));
            canvas.painter.drawRoundedRect(
                rect.marginsRemoved(QMarginsF(0.09, 0.36, 0.09, 0.36) * canvas.cell), canvas.cell * 0.1,
                canvas.cell * 0.1);
            drawLabel(canvas.painter, rect, PlanText::cellValue(std::ranges::max(*values)),
                      canvas.cell * 0.24, theme.text);
        }
    }
}

void paintProbe(const Canvas& canvas, const PolicyMark& mark, const Theme& theme)
{
    const std::optional<ActionValues> values =
        mark.probed ? mark.policy.valuesAt(mark.layer.at(*mark.probed)) : std::nullopt;
    if (!values) {
        return;
    }
    const State probed = mark.layer.at(*mark.probed);
    const QSizeF pill = QSizeF(ValueHeight * 4.4, ValueHeight * 1.6) * canvas.scale;
    QSizeF pitch(canvas.cell * 0.35 + pill.width() / 2,
                 std::max(canvas.cell * 0.35 + pill.height() / 2, pill.height() * 1.1));
    if (mark.policy.actions() !=
        Walking) { // Each value then stands on the cell of its step, if there is room.
        pitch = QSizeF(canvas.cell, canvas.cell).expandedTo(pill * 1.05);
    }
    for (const Action action : mark.policy.actions()) {
        const Cell way = stepOf(action);
        const bool isBest = action == mark.policy.actionAt(probed) && mark.policy.knows(probed);
        QRectF box({}, pill);
        box.moveCenter(canvas.rectOf(*mark.probed).center() +
                       QPointF(way.col * pitch.width(), way.row * pitch.height()));
        canvas.painter.setPen(QPen(theme.text, canvas.scale));
        canvas.painter.setBrush(isBest ? theme.text : theme.card);
        canvas.painter.drawRoundedRect(box, pill.height() / 2, pill.height() / 2);
        drawLabel(canvas.painter, box, TrainingText::value((*values)[mark.policy.actions().numberOf(action)]),
                  ValueHeight * canvas.scale, isBest ? theme.card : theme.text);
    }
}

} // namespace mazewright
