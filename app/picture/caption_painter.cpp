#include "app/picture/caption_painter.h"

#include "app/picture/policy_painter.h"

namespace mazewright {
namespace {

void paintCaption(const Canvas& canvas, const QRectF& view, const CaptionMark& caption, const Theme& theme)
{
    const qreal height = caption.cell ? std::clamp(canvas.cell * 0.2, 11 * canvas.scale, 22 * canvas.scale)
                                      : std::min(view.width(), view.height()) * 0.11;
    QRectF rect(0, 0, height * (0.64 * static_cast<qreal>(caption.text.size()) + 1), height * 1.64);
    rect.moveCenter(view.center());
    if (caption.cell) {
        const QRectF cell = canvas.rectOf(*caption.cell);
        if (!view.intersects(cell)) {
            return;
        }
        rect.moveCenter({cell.center().x(), cell.top() - height * 0.7});
        rect.moveTop(std::max(rect.top(), view.top()));
    }
    canvas.painter.setPen(QPen(theme.label, height * 0.08));
    canvas.painter.setBrush(faded(theme.colourOf(caption.role), 0.9F));
    canvas.painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    drawLabel(canvas.painter, rect, caption.text, height, theme.label);
}

} // namespace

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
