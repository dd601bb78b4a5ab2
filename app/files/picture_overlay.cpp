#include "app/files/picture_overlay.h"

#include "core/formats/markers.h"

#include <QPainter>

namespace mazewright {

namespace {

// The picture is the user's, on white, so these are the same in every theme.
constexpr QRgb WallTint = qRgba(0, 110, 230, 150);
constexpr QRgb GridLine = qRgba(0, 110, 230, 70);

/// For each pixel of the overlay, the cell that it shows, or -1.
std::vector<int> cellsAlongSide(const std::vector<double>& lines, int pixels, double zoom)
{
    std::vector<int> cells;
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const auto after = std::ranges::upper_bound(lines, (pixel + 0.5) / zoom);
        cells.push_back(after == lines.end() ? -1 : static_cast<int>(after - lines.begin()) - 1);
    }
    return cells;
}

QImage wallsOf(const LoadedMap& map, QSize size, double zoom)
{
    constexpr int SmallestRuledCell = 6;
    const std::vector<int> cols = cellsAlongSide(map.picture->across, size.width(), zoom);
    const std::vector<int> rows = cellsAlongSide(map.picture->down, size.height(), zoom);
    const bool isRuled = size.width() >= SmallestRuledCell * map.draft.extent().cols;
    QImage walls(size, QImage::Format_ARGB32);
    walls.fill(Qt::transparent);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const std::optional<Symbol> symbol = map.draft.at({rows[y], cols[x]});
            const bool isEdge = x == 0 || y == 0 || cols[x] != cols[x - 1] || rows[y] != rows[y - 1];
            if (symbol == symbols::Wall || (symbol && isRuled && isEdge)) {
                walls.setPixel(x, y, symbol == symbols::Wall ? WallTint : GridLine);
            }
        }
    }
    return walls;
}

void paintMarkerLetter(QPainter& painter, QPointF middle, Symbol marker, qreal scale)
{
    const qreal radius = 11 * scale;
    const QRectF disc(middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(1.3 * radius));
    painter.setFont(font);
    painter.setPen(QPen(Qt::white, 1.5 * scale));
    painter.setBrush(marker == symbols::Start ? QColor(0, 110, 60) : QColor(180, 30, 30));
    painter.drawEllipse(disc);
    painter.drawText(disc, Qt::AlignCenter, QChar(marker));
}

} // namespace

QImage overlayOf(const QImage& picture, const LoadedMap& map, QSize size, qreal scale)
{
    const int margin = qRound(12 * scale); // for a marker in the border
    const QSize shown = picture.size()
                            .scaled(size * scale - QSize(2 * margin, 2 * margin), Qt::KeepAspectRatio)
                            .expandedTo({1, 1});
    const double zoom = static_cast<double>(std::max(shown.width(), shown.height())) /
                        std::max(picture.width(), picture.height());
    QImage overlay(shown + QSize(2 * margin, 2 * margin), QImage::Format_RGB32);
    overlay.fill(Qt::white);
    QPainter painter(&overlay);
    painter.translate(margin, margin);
    painter.setOpacity(0.6);
    painter.drawImage(0, 0,
                      picture.scaled(shown, Qt::IgnoreAspectRatio,
                                     zoom < 1 ? Qt::SmoothTransformation : Qt::FastTransformation));
    painter.setOpacity(1);
    painter.drawImage(0, 0, wallsOf(map, shown, zoom));
    painter.setRenderHint(QPainter::Antialiasing);
    const auto& [across, down] = *map.picture;
    for (const Symbol marker : {symbols::Start, symbols::Exit}) {
        if (const std::optional<Cell> cell = firstCellWith(map.draft, marker)) {
            paintMarkerLetter(
                painter,
                QPointF(across[cell->col] + across[cell->col + 1], down[cell->row] + down[cell->row + 1]) *
                    zoom / 2,
                marker, scale);
        }
    }
    painter.end();
    overlay.setDevicePixelRatio(scale);
    return overlay;
}

} // namespace mazewright
