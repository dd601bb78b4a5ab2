#include "app/picture/path_painter.h"

#include <set>

namespace mazewright {

namespace {

QPen pathPen(const Canvas& canvas, const QColor& colour, qreal share)
{
    return {colour, std::max(canvas.cell * share, 2 * canvas.scale), Qt::SolidLine, Qt::RoundCap,
            Qt::RoundJoin};
}

QLineF lineBetween(const Canvas& canvas, Cell from, Cell to)
{
    return {canvas.rectOf(from).center(), canvas.rectOf(to).center()};
}

/// Thin and dashed, from the rim of one cell to that of the other.
void paintJump(const Canvas& canvas, Cell from, Cell to, const QColor& colour)
{
    const QLineF line = lineBetween(canvas, from, to);
    const qreal inset = canvas.cell * 0.4 / line.length();
    QPen pen = pathPen(canvas, colour, 0.05);
    pen.setDashPattern({2, 2.5});
    canvas.painter.setPen(pen);
    canvas.painter.drawLine(line.pointAt(inset), line.pointAt(1 - inset));
}

} // namespace

void paintPath(const Canvas& canvas, const PathMark& mark, const Theme& theme)
{
    const Area exposed = canvas.exposedCells(canvas.cell + 2 * canvas.scale);
    const QColor colour = mixed(theme.floor, theme.colourOf(mark.role), canvas.isSampled() ? 1 : 0.7F);
    // Opaque lines, one for each step that is new: a path that crosses itself a thousand times stays cheap.
    QList<QLineF> steps;
    std::set<std::pair<Cell, Cell>> drawn;
    for (std::size_t index = 1; index < mark.cells.size(); ++index) {
        const Cell from = mark.cells[index - 1];
        const Cell to = mark.cells[index];
        if (isJump(from, to)) {
            paintJump(canvas, from, to, colour);
        } else if (exposed.contains(to)) {
            // A path stops short of its ends and its portals, to leave what stands there in view.
            const QLineF line = lineBetween(canvas, from, to);
            const bool begins = index == 1 || isJump(mark.cells[index - 2], from);
            const bool ends = index + 1 == mark.cells.size() || isJump(to, mark.cells[index + 1]);
            steps.append(mark.role == MarkRole::Found
                             ? line
                             : QLineF(line.pointAt(begins ? 0.42 : 0), line.pointAt(ends ? 0.62 : 1)));
            if (!begins && !ends && !drawn.insert(std::minmax(from, to)).second) {
                steps.removeLast();
            }
        }
    }
    QPen pen = pathPen(canvas, colour, mark.role == MarkRole::Found ? 0.08 : 0.12);
    if (mark.role == MarkRole::Pinned) { // dotted, and beside the trail that it is compared with
        pen.setDashPattern({0.01, 2.07});
    }
    // A route that was found keeps clear of the arrows and the numbers that led to it.
    const QPointF aside = mark.role == MarkRole::Pinned  ? QPointF(0.2, 0.2)
                          : mark.role == MarkRole::Found ? QPointF(-0.41, -0.33)
                                                         : QPointF();
    for (QLineF& step : steps) {
        step.translate(aside * canvas.cell);
    }
    if (mark.role == MarkRole::Found) {
        canvas.painter.setPen(QPen(theme.card, pen.widthF() * 1.9, Qt::SolidLine, Qt::RoundCap));
        canvas.painter.drawLines(steps);
        pen.setColor(theme.colourOf(mark.role));
    }
    canvas.painter.setPen(pen);
    canvas.painter.drawLines(steps);
}

void paintPath(const Canvas& canvas, const OrderedPathMark& mark, const Theme& theme)
{
    // Each leg from one stop to the next runs in a lane of its own, with arrowheads.
    const Area exposed = canvas.exposedCells(2 * canvas.cell);
    const QColor colour = theme.colourOf(mark.role);
    const auto lastLeg = static_cast<qreal>(mark.stops.size());
    const qreal spacing = std::min(0.26, 0.7 / lastLeg) * canvas.cell;
    QList<QLineF> lines;
    std::size_t leg = 0;
    for (std::size_t index = 1; index < mark.cells.size(); ++index) {
        const Cell from = mark.cells[index - 1];
        const Cell to = mark.cells[index];
        if (isJump(from, to)) {
            paintJump(canvas, from, to, colour);
        } else if (exposed.contains(to)) {
            const QLineF line =
                lineBetween(canvas, from, to)
                    .translated(QPointF(1, 1) * spacing * (static_cast<qreal>(leg) - lastLeg / 2));
            const QPointF along = (line.p2() - line.p1()) * 0.09;
            const QPointF across(along.y(), -along.x());
            lines << line << QLineF(line.center(), line.center() - along + across)
                  << QLineF(line.center(), line.center() - along - across);
        }
        leg += leg < mark.stops.size() && to == mark.stops[leg] ? 1 : 0;
    }
    canvas.painter.setPen(pathPen(canvas, colour, 0.055));
    canvas.painter.drawLines(lines);

    const qreal side = std::max(canvas.cell * 0.36, 14 * canvas.scale);
    for (std::size_t stop = 0; stop < mark.stops.size(); ++stop) {
        const QRectF badge = squareAround(
            canvas.rectOf(mark.stops[stop]).topRight() + QPointF(-1, 1) * canvas.cell * 0.12, side);
        canvas.painter.setPen(QPen(colour, side * 0.1));
        canvas.painter.setBrush(theme.card);
        canvas.painter.drawEllipse(badge);
        drawLabel(canvas.painter, badge, QString::number(stop + 1), side * 0.64, theme.text);
    }
}

void paintLink(const Canvas& canvas, const LinkMark& mark, const Theme& theme)
{
    paintJump(canvas, mark.from, mark.to, theme.colourOf(mark.role));
}

} // namespace mazewright
