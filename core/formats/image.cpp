#include "core/formats/image.h"

#include "core/formats/markers.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <cmath>
#include <numeric>

namespace mazewright {
namespace {

struct Images {
    Q_DECLARE_TR_FUNCTIONS(Images)
};

constexpr std::int64_t MaxPixels = 32'000'000;

/// Which pixels are dark.
struct Ink {
    QSize size;
    std::vector<bool> isDark;
    /// Around all that are.
    QRect box;

    explicit Ink(const QImage& image)
        : size(image.size()), isDark(static_cast<std::size_t>(size.width()) * size.height())
    {
        // In strips, as the whole image may take 128 MB at 32 bits a pixel.
        const int stripHeight = std::max(1, (1 << 16) / size.width());
        QImage strip;
        for (int y = 0; y < size.height(); ++y) {
            if (y % stripHeight == 0) {
                strip = image.copy(0, y, size.width(), stripHeight).convertToFormat(QImage::Format_ARGB32);
            }
            const auto* pixels = reinterpret_cast<const QRgb*>(strip.constScanLine(y % stripHeight));
            int first = -1;
            int last = -1;
            for (int x = 0; x < size.width(); ++x) {
                if (qAlpha(pixels[x]) >= 128 && qGray(pixels[x]) < 128) {
                    isDark[static_cast<std::size_t>(y) * size.width() + x] = true;
                    first = first < 0 ? x : first;
                    last = x;
                }
            }
            box |= first < 0 ? QRect() : QRect(QPoint(first, y), QPoint(last, y));
        }
    }

    bool at(int x, int y) const { return isDark[static_cast<std::size_t>(y) * size.width() + x]; }
};

/// The lengths of the stripes, across and down, within which nothing changes.
std::array<std::vector<int>, 2> stripesOf(const Ink& ink, const QRect& area)
{
    std::array edges{std::vector<bool>(area.width()), std::vector<bool>(area.height())};
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            const bool isDark = ink.at(area.left() + x, area.top() + y);
            if (x == 0 || isDark != ink.at(area.left() + x - 1, area.top() + y)) {
                edges[0][x] = true;
            }
            if (y == 0 || isDark != ink.at(area.left() + x, area.top() + y - 1)) {
                edges[1][y] = true;
            }
        }
    }
    std::array<std::vector<int>, 2> stripes;
    for (const int axis : {0, 1}) {
        for (const bool isEdge : edges[axis]) {
            if (isEdge) {
                stripes[axis].push_back(0);
            }
            ++stripes[axis].back();
        }
    }
    return stripes;
}

int commonDivisor(const std::vector<int>& lengths)
{
    return std::accumulate(lengths.begin(), lengths.end(), 0,
                           [](int one, int other) { return std::gcd(one, other); });
}

/// The cells along a side that was scaled by a fraction, which leaves its stripes a pixel too long or short.
std::optional<int> unevenCells(const std::vector<int>& stripes)
{
    constexpr int SmallestUnevenCell = 3;
    const int shortest = std::ranges::min(stripes);
    int cells = 0;
    for (const int stripe : stripes) {
        const auto count = static_cast<int>(std::lround(stripe / (shortest + 0.5)));
        if (shortest < SmallestUnevenCell || stripe < count * shortest || stripe > count * (shortest + 1)) {
            return std::nullopt;
        }
        cells += count;
    }
    return cells;
}

Size cellsIn(const Ink& ink, const QRect& area)
{
    const auto [across, down] = stripesOf(ink, area);
    const int width = commonDivisor(across);
    const int height = commonDivisor(down);
    if (const int side = std::gcd(width, height); side > 1) {
        return {area.height() / side, area.width() / side};
    }
    if (width > 1 && height > 1) {
        return {area.height() / height, area.width() / width};
    }
    const std::optional<int> rows = unevenCells(down);
    const std::optional<int> cols = unevenCells(across);
    return rows && cols ? Size{*rows, *cols} : Size{area.height(), area.width()};
}

/// The part of the image that is the map. Light edges on only some sides are floor, if they are whole cells.
QRect withoutMargin(const Ink& ink)
{
    const QRect whole({}, ink.size);
    if (ink.box.isEmpty() || ink.box == whole) {
        return whole;
    }
    if (whole.contains(ink.box, true)) {
        return ink.box;
    }
    const bool areWholeCells =
        ink.box.width() / cellsIn(ink, ink.box).cols == whole.width() / cellsIn(ink, whole).cols;
    return areWholeCells ? whole : ink.box;
}

Result<QImage, ReadError> decodeImage(QByteArray& bytes)
{
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (const QSize size = reader.size(); std::int64_t{size.width()} * size.height() > MaxPixels) {
        return ReadError{ReadError::Code::TooLarge,
                         Images::tr("the image has %1×%2 pixels, more than the limit of 32 megapixels")
                             .arg(size.width())
                             .arg(size.height())};
    }
    QImageReader::setAllocationLimit(256); // MiB: 32 megapixels at 16 bits a channel
    QImage image = reader.read();
    if (image.isNull()) {
        return ReadError{.cause = Images::tr("the image is damaged or cut short")};
    }
    return image;
}

} // namespace

bool isPng(const QByteArray& bytes)
{
    return bytes.startsWith("\x89PNG");
}

bool isBmp(const QByteArray& bytes)
{
    return bytes.startsWith("BM") && bytes.left(18).contains('\0'); // a text may begin with those letters too
}

bool isGif(const QByteArray& bytes)
{
    return bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a");
}

ReadResult readImage(QByteArray bytes, const ReadOptions&)
{
    const auto image = decodeImage(bytes);
    if (!image) {
        return image.error();
    }
    const Ink ink(*image);
    const QRect area = withoutMargin(ink);
    const Size size = cellsIn(ink, area);
    if (size.rows > MaxSide || size.cols > MaxSide) {
        return ReadError{ReadError::Code::TooLarge,
                         Images::tr("the image shows %1 cells, more than the limit of %2 a side")
                             .arg(Words::size(size), Words::number(MaxSide))};
    }
    const auto middle = [](int index, int count, int pixels) {
        return static_cast<int>((2 * std::int64_t{index} + 1) * pixels / count / 2);
    };
    std::vector<Row> rows;
    for (int row = 0; row < size.rows; ++row) {
        std::string cells(size.cols, symbols::Floor);
        for (int col = 0; col < size.cols; ++col) {
            if (ink.at(area.left() + middle(col, size.cols, area.width()),
                       area.top() + middle(row, size.rows, area.height()))) {
                cells[col] = symbols::Wall;
            }
        }
        rows.emplace_back(cells);
    }
    LoadedMap map{.draft = Draft(std::move(rows)), .mayOverwrite = false};
    map.notes << notes::ReadImage{static_cast<double>(area.width()) / size.cols};
    if (area.size() != ink.size) {
        map.notes << notes::TrimmedMargin{};
    }
    implyMarkers(map);
    return map;
}

} // namespace mazewright
