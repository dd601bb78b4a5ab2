#include "core/formats/image.h"

#include "core/formats/markers.h"
#include "core/formats/text/read_text.h"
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

/// The text comes in numbered parts, as libpng drops one of more than eight million bytes.
QString keyOfPart(int part)
{
    return QStringLiteral("Mazewright map %1").arg(part + 1);
}

QByteArray textCarriedIn(const QImage& picture)
{
    QByteArray text;
    for (int part = 0; !picture.text(keyOfPart(part)).isEmpty() && text.size() <= MaxFileBytes; ++part) {
        text += picture.text(keyOfPart(part)).toUtf8();
    }
    return text;
}

/// How many cells have each level of grey in their middle.
struct Tones {
    static constexpr int FirstLight = 128;

    std::array<std::int64_t, 256> counts{};

    /// Whether nearly all are close to one dark tone or one light one. A few may be marks.
    bool areTwo() const
    {
        constexpr int MaxMarks = 2;
        const std::array<std::int64_t, 2> totals{countIn(0, FirstLight), countIn(FirstLight, 256)};
        const int dark = medianFrom(0, totals[0]);
        const int light = medianFrom(FirstLight, totals[1]);
        const int reach = totals[0] == 0 || totals[1] == 0 ? 16 : (light - dark) / 4;
        const std::int64_t strays =
            totals[0] - countIn(dark - reach, std::min(dark + reach + 1, FirstLight)) + totals[1] -
            countIn(std::max(light - reach, FirstLight), light + reach + 1);
        return strays <= MaxMarks + std::min(totals[0], totals[1]) / 10;
    }

private:
    std::int64_t countIn(int first, int end) const
    {
        return std::accumulate(counts.begin() + std::max(first, 0), counts.begin() + std::min(end, 256),
                               std::int64_t{0});
    }

    int medianFrom(int grey, std::int64_t total) const
    {
        for (std::int64_t below = counts[grey]; 2 * below < total;) {
            below += counts[++grey];
        }
        return grey;
    }
};

/// What is transparent is white.
int greyOf(QRgb pixel)
{
    return qAlpha(pixel) >= 128 ? qGray(pixel) : 255;
}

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
                if (greyOf(pixels[x]) < Tones::FirstLight) {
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

} // namespace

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

void carryMapIn(QImage& picture, const Draft& draft)
{
    constexpr qsizetype PartLength = 4'000'000;
    const QString text = QString::fromStdString(draft.toText());
    for (int part = 0; part * PartLength < text.size(); ++part) {
        picture.setText(keyOfPart(part), text.mid(part * PartLength, PartLength));
    }
}

ReadResult readImage(QByteArray bytes, const ReadOptions&)
{
    const auto image = decodeImage(bytes);
    if (!image) {
        return image.error();
    }
    if (QByteArray text = textCarriedIn(*image); !text.isEmpty()) {
        ReadResult carried = text.size() > MaxFileBytes
                                 ? fileTooLarge()
                                 : readText(std::move(text), {.reading = Reading::Native});
        return carried ? LoadedMap{.draft = carried->draft,
                                   .notes = {notes::ReadCarriedMap{}},
                                   .mayOverwrite = false}
                       : carried;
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
    Tones tones;
    std::vector<Row> rows;
    for (int row = 0; row < size.rows; ++row) {
        std::string cells(size.cols, symbols::Floor);
        for (int col = 0; col < size.cols; ++col) {
            const int grey = greyOf(image->pixel(area.left() + middle(col, size.cols, area.width()),
                                                 area.top() + middle(row, size.rows, area.height())));
            ++tones.counts[grey];
            cells[col] = grey < Tones::FirstLight ? symbols::Wall : symbols::Floor;
        }
        rows.emplace_back(cells);
    }
    if (!tones.areTwo()) {
        return ReadError{.cause = Images::tr("the picture is not a grid of two tones; a photograph or a "
                                             "screenshot cannot be read as a map")};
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
