#include "app/picture/thumbnail.h"

#include "app/picture/map_painter.h"
#include "app/picture/marks_painter.h"
#include "app/picture/token_painter.h"

namespace mazewright {

namespace {

QImage pictureAt(const Draft& draft, const Theme& theme, QSize size, qreal scale, const Marks& marks)
{
    QImage picture(size * scale, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    if (const Size extent = draft.extent(); extent.cellCount() > 0) {
        const qreal margin = 2 * MapPainter::FrameWidth * scale;
        const qreal fitting =
            std::min((picture.width() - margin) / extent.cols, (picture.height() - margin) / extent.rows);
        const qreal cell = fitting < 2 ? fitting : std::floor(fitting);
        const QPointF origin =
            (QPointF(picture.width(), picture.height()) - QPointF(extent.cols, extent.rows) * cell) / 2;
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        const Canvas canvas{painter, origin.toPoint(), cell, picture.rect(), scale};
        const Art art(theme);
        MapPainter().paint(canvas, draft, art);
        paintMarks(canvas, draft, marks, theme);
        paintTokens(canvas, draft, {}, art);
    }
    return picture;
}

} // namespace

QImage thumbnailOf(const Draft& draft, const Theme& theme, QSize size, qreal scale, const Marks& marks)
{
    // In small cells pieces would be mere colours, so a level is drawn larger and then reduced.
    const int enlargement = draft.hasPieces() ? 3 : 1;
    QImage picture = pictureAt(draft, theme, size, scale * enlargement, marks)
                         .scaled(size * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(scale);
    return picture;
}

} // namespace mazewright
