#include "app/picture/caption_painter.h"

#include "app/picture/policy_painter.h"

namespace mazewright {
namespace {

constexpr qreal PillToText = 1.64;

/// For text of that height.
QRectF pillFor(const QString& text, qreal height)
{
    return {0, 0, height * (0.64 * static_cast<qreal>(text.size()) + 1), height * PillToText};
}

void paintPill(QPainter& painter, const QRectF& rect, const QString& text, const QColor& fill,
               const QColor& ink)
{
    const qreal height = rect.height() / PillToText;
    painter.setPen(QPen(ink, height * 0.08));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    drawLabel(painter, rect, text, height, ink);
}

void paintCaption(const Canvas& canvas, const QRectF& view, const CaptionMark& caption, const Theme& theme)
{
    const qreal height = caption.cell ? std::clamp(canvas.cell * 0.2, 11 * canvas.scale, 22 * canvas.scale)
                                      : std::min(view.width(), view.height()) * 0.11;
    QRectF rect = pillFor(caption.text, height);
    rect.moveCenter(view.center());
    if (caption.cell) {
        const QRectF cell = canvas.rectOf(*caption.cell);
        if (!view.intersects(cell)) {
            return;
        }
        rect.moveCenter({cell.center().x(), cell.top() - height * 0.7});
        rect.moveTop(std::max(rect.top(), view.top()));
    }
    paintPill(canvas.painter, rect, caption.text, faded(theme.colourOf(caption.role), 0.9F), theme.label);
}

} // namespace

void paintBadge(const Canvas& canvas, const BadgeMark& badge, const Theme& theme)
{
    const QRectF cell = canvas.rectOf(badge.cell);
    const bool isKey = badge.role == MarkRole::ValidAction;
    // It keeps within its cell, but a key has to be read on the smallest.
    const qreal fitting = canvas.cell * std::min(0.28, 0.96 / pillFor(badge.text, 1).width());
    const qreal height = isKey ? std::max(fitting * 0.8, 10 * canvas.scale) : fitting;
    if (height < 7 * canvas.scale) {
        return;
    }
    QRectF rect = pillFor(badge.text, height);
    rect.moveCenter(cell.center());
    if (isKey) { // in the corner, clear of what stands in the cell
        rect.moveTopRight(cell.topRight());
    }
    const QColor fill = theme.colourOf(badge.role);
    const bool isLight = qGray(fill.rgb()) > 140;
    paintPill(canvas.painter, rect, badge.text, fill, isLight ? Qt::black : Qt::white);
}

void paintNote(const Canvas& canvas, Cell cell, const QString& text, const Theme& theme)
{
    constexpr qreal WidthOfLetter = 0.68;
    const QRectF rect = canvas.rectOf(cell);
    const qreal smallest = 8 * canvas.scale;
    const auto room = static_cast<qsizetype>(canvas.cell / (smallest * WidthOfLetter));
    if (text.isEmpty() || room < 2) {
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(faded(theme.text, 0.55F));
        canvas.painter.drawEllipse(rect.center(), canvas.cell * 0.07, canvas.cell * 0.07);
        return;
    }
    const QString shown = text.size() > room ? text.left(room - 1) + "…" : text;
    const qreal fitting = canvas.cell / (static_cast<qreal>(shown.size()) * WidthOfLetter);
    drawLabel(canvas.painter, rect, shown, std::min(std::max(canvas.cell * 0.36, smallest), fitting),
              theme.text);
}

void paintCaptions(const Canvas& canvas, const QRectF& view, const Marks& marks, const Theme& theme)
{
    for (const Mark& mark : marks) {
        if (const auto* policy = std::get_if<PolicyMark>(&mark)) {
            paintProbe(canvas, *policy, theme);
        }
        if (const auto* caption = std::get_if<CaptionMark>(&mark)) {
            paintCaption(canvas, view, *caption, theme);
        }
    }
}

} // namespace mazewright
