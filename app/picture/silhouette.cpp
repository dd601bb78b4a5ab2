#include "app/picture/silhouette.h"

#include "core/generate/shape.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"
#include "core/map/draft.h"

#include <QFont>
#include <QImage>
#include <QMargins>
#include <QPainter>
#include <QPainterPath>
#include <QPen>
#include <QPoint>
#include <QRect>
#include <QSize>
#include <QString>
#include <Qt>

#include <algorithm>
#include <array>
#include <vector>

namespace mazewright {

namespace {

/// `ink` is white where the shape is, on black.
Draft floorShapedAsInk(const QImage& ink, int height)
{
    constexpr int Half = 128;
    QRect box;
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 0; x < ink.width(); ++x) {
            box |= ink.constScanLine(y)[x] >= Half ? QRect(x, y, 1, 1) : QRect();
        }
    }
    if (box.isEmpty()) {
        return {};
    }
    const QSize size =
        box.size().scaled((MaxSide - 1) / 2, (height - 1) / 2, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage small = ink.copy(box).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    std::vector<Cell> rooms;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            if (qGray(small.pixel(x, y)) >= Half) {
                rooms.push_back({y, x});
            }
        }
    }
    return floorShapedAs(CellSet::of({size.height(), size.width()}, rooms));
}

} // namespace

Draft floorShapedAsText(const QString& text, int height)
{
    constexpr int LetterHeight = 300;
    QFont font;
    font.setPixelSize(LetterHeight);
    font.setBold(true);
    font.setLetterSpacing(QFont::AbsoluteSpacing, LetterHeight * 0.02);
    QPainterPath letters;
    letters.addText(0, 0, font, text.simplified());
    // Bolder still, as a stroke has to hold several corridors.
    const QPen outline(Qt::white, LetterHeight * 0.04, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin);
    const QRect box = letters.boundingRect().toAlignedRect().marginsAdded(QMargins() + LetterHeight / 20);
    QImage ink(box.size(), QImage::Format_RGB32);
    ink.fill(Qt::black);
    QPainter painter(&ink);
    painter.translate(-box.topLeft());
    painter.fillPath(letters, Qt::white);
    painter.strokePath(letters, outline);
    painter.end();
    return floorShapedAsInk(ink.convertToFormat(QImage::Format_Grayscale8), height);
}

Draft floorShapedAsPicture(const QImage& picture, int height)
{
    constexpr int EnoughPixels = 1200;
    constexpr int Contrast = 64;
    const QImage source = (std::max(picture.width(), picture.height()) > EnoughPixels
                               ? picture.scaled(EnoughPixels, EnoughPixels, Qt::KeepAspectRatio)
                               : picture)
                              .convertToFormat(QImage::Format_ARGB32);
    // What is clear is a tone of its own, far from every grey.
    const auto toneAt = [&](QPoint place) {
        return qAlpha(source.pixel(place)) < 128 ? 1000 : qGray(source.pixel(place));
    };
    const QRect whole = source.rect();
    if (whole.isEmpty()) {
        return {};
    }
    std::array corners{toneAt(whole.topLeft()), toneAt(whole.topRight()), toneAt(whole.bottomLeft()),
                       toneAt(whole.bottomRight())};
    std::ranges::sort(corners);
    QImage ink(source.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < ink.height(); ++y) {
        for (int x = 0; x < ink.width(); ++x) {
            ink.scanLine(y)[x] = std::abs(toneAt({x, y}) - corners[2]) > Contrast ? 255 : 0;
        }
    }
    return floorShapedAsInk(ink, height);
}

} // namespace mazewright
