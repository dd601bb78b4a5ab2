#include "app/picture/paper.h"

#include "app/picture/art.h"
#include "app/picture/paper_map.h"
#include "app/picture/theme.h"
#include "core/formats/format_table.h"
#include "core/map/maze.h"
#include "core/map/tiles.h"
#include "core/text/movement_text.h"
#include "core/text/piece_text.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QByteArray>
#include <QFont>
#include <QFontMetricsF>
#include <QIODevice>
#include <QImage>
#include <QPageSize>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QPdfWriter>
#include <QRectF>
#include <QSizeF>
#include <QString>
#include <Qt>

#include <algorithm>
#include <functional>
#include <vector>

namespace mazewright {

namespace {

QFont paperFont(int height, bool isBold = false)
{
    QFont font;
    font.setPixelSize(height);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting); // the page is scaled
    return font;
}

} // namespace

QPageSize pageSizeOf(Paper paper)
{
    return {paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4};
}

QSizeF sizeOf(Paper paper)
{
    return pageSizeOf(paper).sizePoints();
}

QByteArray pdfOf(const QString& title, Paper paper, const std::function<void(QPagedPaintDevice&)>& paint)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(Words::printable(title));
    writer.setCreator("Mazewright");
    writer.setPageSize(pageSizeOf(paper));
    writer.setPageMargins({});
    paint(writer);
    return buffer.data();
}

void fitPage(QPainter& painter, QSizeF page)
{
    const QSizeF device(painter.device()->width(), painter.device()->height());
    const qreal scale = std::min(device.width() / page.width(), device.height() / page.height());
    painter.translate((device.width() - page.width() * scale) / 2, 0);
    painter.scale(scale, scale);
    painter.setRenderHint(QPainter::Antialiasing);
}

QImage pictureOfPage(QSizeF page, int height, const std::function<void(QPainter&)>& paint)
{
    QImage picture(qRound(height * page.width() / page.height()), height, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    fitPage(painter, page);
    paint(painter);
    return picture;
}

void writeLine(QPainter& painter, const QRectF& rect, const QString& text, int height, Qt::Alignment side,
               bool isBold)
{
    const QFont font = paperFont(height, isBold);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(Words::printable(text), Qt::ElideRight, rect.width()));
}

qreal heightOfRule(const Movement& movement, qreal width, int height)
{
    if (movement.isWalking()) {
        return 0;
    }
    const QRectF text = QFontMetricsF(paperFont(height))
                            .boundingRect({0, 0, width, 0}, Qt::TextWordWrap, MovementText::rule(movement));
    return text.height() + height * 0.6;
}

QRectF writeRule(QPainter& painter, const QRectF& room, const Movement& movement, int height)
{
    if (!movement.isWalking()) {
        painter.setFont(paperFont(height));
        painter.setPen(Qt::black);
        painter.drawText(room, Qt::TextWordWrap, MovementText::rule(movement));
    }
    return room.adjusted(0, heightOfRule(movement, room.width(), height), 0, 0);
}

std::vector<Tile> legendOf(const std::vector<Maze>& mazes)
{
    std::vector<Tile> pieces;
    for (const Tile& tile : Tiles) {
        if (tile.isPiece() && (pieces.empty() || pieces.back().kind != tile.kind) &&
            std::ranges::any_of(mazes, [&](const Maze& maze) { return maze.has(tile); })) {
            pieces.push_back(tile);
        }
    }
    return pieces;
}

void paintLegendLine(QPainter& painter, const QRectF& line, const Tile& piece)
{
    paintPaperPiece(painter, {line.topLeft(), QSizeF(line.height() - 1, line.height() - 1)}, piece,
                    Art(paperTheme()));
    writeLine(painter, line.adjusted(line.height() + 6, 0, 0, 0), PieceText::rule(piece),
              qRound(line.height() * 0.62));
}

} // namespace mazewright
