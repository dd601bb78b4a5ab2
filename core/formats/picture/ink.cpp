#include "core/formats/picture/ink.h"

#include "core/map/cell.h"

#include <QVector3D>

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

namespace mazewright {

namespace {

constexpr int FirstLightGrey = 128;

/// Colours with five bits a channel.
struct Palette {
    static constexpr int Size = 1 << 15;

    static int indexOf(QRgb pixel)
    {
        return (qRed(pixel) >> 3) << 10 | (qGreen(pixel) >> 3) << 5 | qBlue(pixel) >> 3;
    }
    static QVector3D colourAt(int index)
    {
        return QVector3D(static_cast<float>(index >> 10), static_cast<float>(index >> 5 & 31),
                         static_cast<float>(index & 31)) *
               255 / 31;
    }

    std::vector<std::int64_t> counts = std::vector<std::int64_t>(Size);

    QVector3D commonest(QRgb otherwise) const
    {
        const auto most = std::ranges::max_element(counts);
        return colourAt(*most > 0 ? static_cast<int>(most - counts.begin()) : indexOf(otherwise));
    }
};

/// Calls `visit(y, pixels)`. It converts in strips, as the whole image may take 128 MB at 32 bits a pixel.
template <typename Visitor>
void forEachScanLine(const QImage& image, Visitor visit)
{
    const int stripHeight = std::max(1, (1 << 16) / image.width());
    QImage strip;
    for (int y = 0; y < image.height(); ++y) {
        if (y % stripHeight == 0) {
            strip = image.copy(0, y, image.width(), stripHeight).convertToFormat(QImage::Format_ARGB32);
        }
        const std::span pixels(reinterpret_cast<QRgb*>(strip.scanLine(y % stripHeight)), image.width());
        std::ranges::transform(pixels, pixels.begin(), onWhite);
        visit(y, pixels);
    }
}

/// The darkest of the first few dark pixels, as the very first may be a blurred edge.
template <typename Iterator>
void countOutline(Iterator first, const Iterator& end, Palette& outline)
{
    constexpr std::ptrdiff_t Depth = 3;
    const auto isDark = [](QRgb pixel) { return qGray(pixel) < FirstLightGrey; };
    if (first = std::find_if(first, end, isDark); first != end) {
        const auto last = std::find_if_not(first, first + std::min(Depth, end - first), isDark);
        ++outline.counts[Palette::indexOf(
            *std::min_element(first, last, [](QRgb one, QRgb other) { return qGray(one) < qGray(other); }))];
    }
}

float spreadOf(QVector3D colour)
{
    return std::max({colour.x(), colour.y(), colour.z()}) - std::min({colour.x(), colour.y(), colour.z()});
}

std::uint8_t shadeOf(QVector3D colour, QVector3D wall, QVector3D floor)
{
    constexpr float FarthestFromGrey = 36;
    constexpr float ClearLead = 60;
    const QVector3D axis = wall - floor;
    const float darkness = QVector3D::dotProduct(colour - floor, axis) / std::max(axis.lengthSquared(), 1.0F);

    // JPEG blurs colour more than brightness. It tints a black wall beside a mark, and spreads a coloured
    // wall's own hue.
    const auto hueOf = [](QVector3D any) {
        return (any - QVector3D(1, 1, 1) * (any.x() + any.y() + any.z()) / 3).normalized();
    };
    const bool isLikeWall = darkness > 0.85F || (spreadOf(wall) >= 2 * FarthestFromGrey &&
                                                 QVector3D::dotProduct(hueOf(colour), hueOf(wall)) > 0.9F);
    if (spreadOf(colour) < FarthestFromGrey ||
        (floor + darkness * axis - colour).length() <= (isLikeWall ? 1.8F : 1) * FarthestFromGrey) {
        return static_cast<std::uint8_t>(std::clamp(darkness, 0.0F, 1.0F) * static_cast<float>(Ink::Darkest));
    }
    if (colour.y() - std::max(colour.x(), colour.z()) > ClearLead) {
        return Ink::Green;
    }
    // Orange has more red than anything too.
    const bool isRed = colour.x() - std::max(colour.y(), colour.z()) > ClearLead &&
                       std::abs(colour.y() - colour.z()) < ClearLead;
    return isRed ? Ink::Red : Ink::OtherColour;
}

/// Calls `visit(line, length)` for each dark or light run in the rows or the columns of an area.
template <typename Visitor>
void forEachRun(const Ink& ink, const QRect& area, Qt::Orientation along, bool isDark, Visitor visit)
{
    const bool isAcross = along == Qt::Horizontal;
    // Columns are followed side by side, so that the pixels are read in order.
    std::vector<int> lengths(isAcross ? ink.size().height() + 1 : ink.size().width() + 1);
    for (int y = area.top(); y <= area.bottom() + 1; ++y) {
        for (int x = area.left(); x <= area.right() + 1; ++x) {
            int& length = lengths[isAcross ? y : x];
            if (x <= area.right() && y <= area.bottom() && ink.isDark(x, y) == isDark) {
                ++length;
            } else if (length > 0) {
                visit(isAcross ? y : x, length);
                length = 0;
            }
        }
    }
}

/// The first and last line with a dark run of that length.
std::pair<int, int> linesWithRuns(const Ink& ink, Qt::Orientation along, int shortest)
{
    std::pair lines(std::numeric_limits<int>::max(), -1);
    forEachRun(ink, QRect({}, ink.size()), along, true, [&](int line, int length) {
        lines =
            length < shortest ? lines : std::pair(std::min(lines.first, line), std::max(lines.second, line));
    });
    return lines;
}

QRect boxOfRuns(const Ink& ink, QSize shortest)
{
    const auto [top, bottom] = linesWithRuns(ink, Qt::Horizontal, shortest.width());
    const auto [left, right] = linesWithRuns(ink, Qt::Vertical, shortest.height());
    return bottom < 0 || right < 0 ? QRect() : QRect(QPoint(left, top), QPoint(right, bottom));
}

} // namespace

QRgb onWhite(QRgb pixel)
{
    const int clear = 255 - qAlpha(pixel);
    const QRgb ink = clear == 0 ? pixel : qPremultiply(pixel);
    return qRgb(qRed(ink) + clear, qGreen(ink) + clear, qBlue(ink) + clear);
}

Ink::Ink(const QImage& image)
    : m_size(image.size()), m_shades(static_cast<std::size_t>(m_size.width()) * m_size.height())
{
    Palette outline;
    Palette light;
    forEachScanLine(image, [&](int, std::span<QRgb> pixels) {
        countOutline(pixels.begin(), pixels.end(), outline);
        countOutline(pixels.rbegin(), pixels.rend(), outline);
        for (const QRgb pixel : pixels) {
            light.counts[Palette::indexOf(pixel)] += qGray(pixel) >= FirstLightGrey ? 1 : 0;
        }
    });
    const QVector3D wall = outline.commonest(qRgb(0, 0, 0));
    const QVector3D floor = light.commonest(qRgb(255, 255, 255));
    std::vector<std::uint8_t> shades(Palette::Size);
    for (int index = 0; index < Palette::Size; ++index) {
        shades[index] = shadeOf(Palette::colourAt(index), wall, floor);
    }
    auto shade = m_shades.begin();
    forEachScanLine(image, [&](int y, std::span<QRgb> pixels) {
        for (int x = 0; x < std::ssize(pixels); ++x, ++shade) {
            *shade = shades[Palette::indexOf(pixels[x])];
            if (*shade > Darkest) {
                Spot& spot = m_spots[*shade - Green];
                spot = {spot.pixels + 1, spot.box | QRect(x, y, 1, 1), spot.sum + QPointF(x + 0.5, y + 0.5)};
            }
        }
    });
}

QRect Ink::box() const
{
    return boxOfRuns(*this, {1, 1});
}

QRect Ink::frame() const
{
    return boxOfRuns(*this, box().size() / 4);
}

int Ink::usualRun(const QRect& area, Qt::Orientation along, bool isOfDark) const
{
    std::vector<std::int64_t> counts((along == Qt::Horizontal ? area.width() : area.height()) + 1);
    forEachRun(*this, area, along, isOfDark, [&](int, int length) { ++counts[length]; });
    return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

} // namespace mazewright
