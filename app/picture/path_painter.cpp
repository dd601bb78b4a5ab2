#include "app/picture/path_painter.h"

#include <set>

namespace mazewright {

namespace {

QPen pathPen(const Canvas& canvas, const QColor& colour, qreal share)
{
    return {colour, std::max(canvas.cell * share, 2 * canvas.scale), Qt::SolidLine, Qt::RoundCap,
            Qt::RoundJoin};
}

/// From cells to pixels.
QLineF onCanvas(const Canvas& canvas, const QLineF& line)
{
    return QLineF(line.p1() * canvas.cell, line.p2() * canvas.cell)
        .translated(canvas.rectOf(Cell()).center());
}

/// Without so many cells' length at its beginning and at its end.
QLineF shortened(const QLineF& line, qreal atBeginning, qreal atEnd)
{
    return {line.pointAt(atBeginning / line.length()), line.pointAt(1 - atEnd / line.length())};
}

/// Thin and dashed, from the rim of one cell to that of the other.
void paintJump(const Canvas& canvas, Cell from, Cell to, const QColor& colour)
{
    if (from == to) {
        return;
    }
    const QLineF line = onCanvas(canvas, {middleOf(from), middleOf(to)});
    const qreal inset = canvas.cell * 0.4 / line.length();
    QPen pen = pathPen(canvas, colour, 0.05);
    pen.setDashPattern({2, 2.5});
    canvas.painter.setPen(pen);
    canvas.painter.drawLine(line.pointAt(inset), line.pointAt(1 - inset));
}

} // namespace

void paintPath(const Canvas& canvas, const PathMark& mark, const Ground& ground, const Theme& theme)
{
    const Area exposed = canvas.exposedCells(LongestStep * canvas.cell + 2 * canvas.scale);
    const QColor colour = mixed(theme.floor, theme.colourOf(mark.role), canvas.isSampled() ? 1 : 0.7F);
    // Opaque lines, one for each step that is new: a path that crosses itself a thousand times stays cheap.
    QList<QLineF> steps;
    std::set<std::pair<Cell, Cell>> drawn;
    // The path ends, or goes on elsewhere by a jump.
    const auto breaksBefore = [&](std::size_t index) {
        return index == 0 || index == mark.cells.size() ||
               ground.linesBetween(mark.cells[index - 1], mark.cells[index]).isEmpty();
    };
    for (std::size_t index = 1; index < mark.cells.size(); ++index) {
        const Cell from = mark.cells[index - 1];
        const Cell to = mark.cells[index];
        StepLines lines = ground.linesBetween(from, to);
        if (lines.isEmpty()) {
            paintJump(canvas, from, to, colour);
            continue;
        }
        if (!exposed.contains(from) && !exposed.contains(to)) {
            continue;
        }
        const bool begins = breaksBefore(index - 1);
        const bool ends = breaksBefore(index + 1);
        if (!begins && !ends && lines.size() == 1 && !drawn.insert(std::minmax(from, to)).second) {
            continue;
        }
        // A path stops short of its ends and its portals, to leave what stands there in view.
        if (mark.role != MarkRole::Found) {
            lines.front() = shortened(lines.front(), begins ? 0.42 : 0, 0);
            lines.back() = shortened(lines.back(), 0, ends ? 0.38 : 0);
        }
        for (const QLineF& line : lines) {
            steps.append(onCanvas(canvas, line));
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

void paintPath(const Canvas& canvas, const OrderedPathMark& mark, const Ground& ground, const Theme& theme)
{
    // Each leg from one stop to the next runs in a lane of its own, with arrowheads.
    const Area exposed = canvas.exposedCells((LongestStep + 1) * canvas.cell);
    const QColor colour = theme.colourOf(mark.role);
    const auto lastLeg = static_cast<qreal>(mark.stops.size());
    const qreal spacing = std::min(0.26, 0.7 / lastLeg) * canvas.cell;
    QList<QLineF> lines;
    std::size_t leg = 0;
    for (std::size_t index = 1; index < mark.cells.size(); ++index) {
        const Cell from = mark.cells[index - 1];
        const Cell to = mark.cells[index];
        const StepLines step = ground.linesBetween(from, to);
        if (step.isEmpty()) {
            paintJump(canvas, from, to, colour);
        }
        for (const QLineF& part : exposed.contains(from) || exposed.contains(to) ? step : StepLines()) {
            const QLineF line =
                onCanvas(canvas, part)
                    .translated(QPointF(1, 1) * spacing * (static_cast<qreal>(leg) - lastLeg / 2));
            const QPointF along = (line.p2() - line.p1()) * 0.09 / part.length();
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
