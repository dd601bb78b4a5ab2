#include "app/picture/ruler_painter.h"

#include "app/picture/map_painter.h"

namespace mazewright {
namespace {

// In logical pixels.
constexpr qreal TextHeight = 13;
constexpr qreal DigitWidth = TextHeight * 0.72;
constexpr qreal Padding = 5;

qreal widthOf(int number)
{
    return DigitWidth * static_cast<qreal>(QString::number(number).size());
}

} // namespace

int numberingStep(qreal cell, qreal room)
{
    for (int decade = 1; decade <= MaxSide; decade *= 10) {
        for (const int step : {decade, 2 * decade, 5 * decade}) {
            if (step * cell >= room) {
                return step;
            }
        }
    }
    return MaxSide;
}

QSizeF rulerSize(Size size)
{
    const qreal margin = 2 * Padding + MapPainter::FrameWidth;
    return {widthOf(size.rows) + margin, TextHeight + margin};
}

void paintRulers(const Canvas& canvas, const QRectF& view, Size size, const Theme& theme)
{
    if (size.cellCount() == 0) {
        return;
    }
    const qreal frame = MapPainter::FrameWidth * canvas.scale;
    const QSizeF band = rulerSize(size) * canvas.scale - QSizeF(frame, frame);
    const QPointF corner(std::max(canvas.origin.x() - frame, view.left() + band.width()),
                         std::max(canvas.origin.y() - frame, view.top() + band.height()));
    const QRectF top(corner.x(), corner.y() - band.height(), view.width(), band.height());
    const QRectF left(corner.x() - band.width(), corner.y(), band.width(), view.height());
    if (corner.y() > canvas.origin.y()) {
        canvas.painter.fillRect(QRectF(view.topLeft(), top.bottomRight()), theme.backdrop);
    }
    if (corner.x() > canvas.origin.x()) {
        canvas.painter.fillRect(QRectF(view.topLeft(), left.bottomRight()), theme.backdrop);
    }

    const auto number = [&](const QRectF& ruler, QPointF centre, int value) {
        if (ruler.contains(centre)) {
            drawLabel(canvas.painter, squareAround(centre, 1), QString::number(value),
                      TextHeight * canvas.scale, theme.muted);
        }
    };
    const int colStep = numberingStep(canvas.cell, (widthOf(size.cols) + Padding) * canvas.scale);
    for (int col = colStep; col <= size.cols; col += colStep) {
        number(top, {canvas.rectOf(toCell({1, col})).center().x(), top.center().y()}, col);
    }
    const int rowStep = numberingStep(canvas.cell, (TextHeight + Padding) * canvas.scale);
    for (int row = rowStep; row <= size.rows; row += rowStep) {
        number(left, {left.center().x(), canvas.rectOf(toCell({row, 1})).center().y()}, row);
    }
}

} // namespace mazewright
