#include "core/formats/picture/read_picture.h"

#include "core/edit/edits.h"
#include "core/formats/markers.h"
#include "core/formats/picture/lattice.h"
#include "core/formats/picture/stripes.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QImage>
#include <QSizeF>

#include <numeric>

namespace mazewright {
namespace {

struct Pictures {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

/// How many cells have each level of grey in their middle.
struct Tones {
    static constexpr int FirstLight = 128;

    std::array<std::int64_t, 256> counts{};

    /// Whether nearly all are close to one dark tone or one light one. A few may be marks.
    bool areTwo(bool mayBeBlurred) const
    {
        constexpr int MaxMarks = 2;
        const std::array<std::int64_t, 2> totals{countIn(0, FirstLight), countIn(FirstLight, 256)};
        const int dark = medianFrom(0, totals[0]);
        const int light = medianFrom(FirstLight, totals[1]);
        const int reach = totals[0] == 0 || totals[1] == 0 ? 16 : (light - dark) / 4;
        const std::int64_t strays =
            totals[0] - countIn(dark - reach, std::min(dark + reach + 1, FirstLight)) + totals[1] -
            countIn(std::max(light - reach, FirstLight), light + reach + 1);
        return strays <= MaxMarks + std::min(totals[0], totals[1]) / (mayBeBlurred ? 10 : 1000);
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

ReadError notAMaze()
{
    return {.cause = Pictures::tr("the picture shows no grid of walls; a maze must be drawn straight, dark "
                                  "on light, and not be a photograph or a screenshot"),
            .option = Pictures::tr("the window can grow a maze in its shape"),
            .use = ReadError::Use::Shape};
}

/// By the middle of each cell. Nothing unless those have two tones.
std::optional<Lattice> sampled(const QImage& image, const Ink& ink, const QRect& area, Size size)
{
    Lattice lattice{
        {equalParts(area.left(), area.width(), size.cols), equalParts(area.top(), area.height(), size.rows)}};
    const auto middle = [](const std::vector<double>& lines, int cell) {
        return static_cast<int>((lines[cell] + lines[cell + 1]) / 2);
    };
    // Where each pixel is a cell, wide walls or corridors are a map only if they are sharp and there is no
    // colour.
    const bool isGrid = size.cols < area.width() || (ink.usualRun(area, Qt::Horizontal, true) == 1 &&
                                                     ink.usualRun(area, Qt::Horizontal, false) == 1);
    Tones tones;
    for (int row = 0; row < size.rows; ++row) {
        std::string& cells = lattice.rows.emplace_back(size.cols, symbols::Floor);
        for (int col = 0; col < size.cols; ++col) {
            const QPoint pixel(middle(lattice.grid.across, col), middle(lattice.grid.down, row));
            if (!isGrid || !ink.isColour(pixel.x(), pixel.y())) {
                ++tones.counts[qGray(onWhite(image.pixel(pixel)))];
            }
            cells[col] = ink.isDark(pixel.x(), pixel.y()) ? symbols::Wall : symbols::Floor;
        }
    }
    return tones.areTwo(isGrid) ? std::optional(std::move(lattice)) : std::nullopt;
}

/// What is drawn round the maze is first taken as part of it, and then left out.
template <typename Fit>
std::optional<Lattice> fitted(const Ink& ink, Fit fit)
{
    const QRect box = ink.box();
    std::optional<Lattice> lattice = box.isEmpty() ? std::nullopt : fit(ink, box);
    const QRect frame = lattice ? box : ink.frame();
    return frame == box || frame.isEmpty() ? lattice : fit(ink, frame);
}

/// Enough of that many pixels to judge their tones by.
Size sampleOf(QSize pixels)
{
    return {std::min(pixels.height(), 500), std::min(pixels.width(), 500)};
}

Result<Lattice, ReadError> latticeOf(const QImage& image, Ink& ink)
{
    constexpr int FewCells = 5;
    if (std::optional<Lattice> rooms = fitted(ink, roomsIn)) {
        return std::move(*rooms);
    }
    const QRect area = withoutMargin(ink);
    const Size size = cellsIn(ink, area);
    const bool fits = size.rows <= MaxSide && size.cols <= MaxSide;
    std::optional<Lattice> sharp = fits ? sampled(image, ink, area, size) : std::nullopt;
    // The middles of so few cells say nothing of the tones between them.
    if (std::min(size.rows, size.cols) < FewCells &&
        !sampled(image, ink, image.rect(), sampleOf(image.size()))) {
        sharp.reset();
    }
    if (sharp && size.cols < area.width()) {
        return std::move(*sharp);
    }
    std::optional<Lattice> blurred = fitted(ink, blocksIn);
    if (!blurred) {
        ink.takeFaintLines();
        blurred = fitted(ink, roomsIn);
    }
    if (blurred || sharp) {
        return std::move(blurred ? *blurred : *sharp);
    }
    if (fits || !sampled(image, ink, area, sampleOf(area.size()))) {
        return notAMaze();
    }
    return ReadError{ReadError::Code::TooLarge,
                     Pictures::tr("the image shows %1 cells, more than the limit of %2 a side")
                         .arg(Words::size(size), Words::number(MaxSide))};
}

bool hasRooms(const PictureGrid& grid)
{
    return grid.across.size() > 2 &&
           grid.across[2] - grid.across[1] > 1.1 * (grid.across[1] - grid.across[0]);
}

/// The cell of a spot that is a mark rather than a route: one no larger than a few cells, or a blob.
std::optional<Cell> cellOfMark(const Ink::Spot& spot, const Lattice& lattice)
{
    const std::vector<double>& across = lattice.grid.across;
    const std::vector<double>& down = lattice.grid.down;
    const int longer = std::max(spot.box.width(), spot.box.height());
    const bool isBlob = 2 * spot.pixels >= std::int64_t{longer} * longer;
    if (spot.pixels == 0 ||
        (longer > across[std::min<std::size_t>(3, across.size() - 1)] - across[0] && !isBlob)) {
        return std::nullopt;
    }
    const auto indexIn = [](const std::vector<double>& lines, double pixel) {
        return static_cast<int>(std::upper_bound(lines.begin() + 1, lines.end() - 1, pixel) - lines.begin()) -
               1;
    };
    const Cell cell{indexIn(down, spot.middle().y()), indexIn(across, spot.middle().x())};
    return lattice.rows[cell.row][cell.col] == symbols::Floor ? std::optional(cell) : std::nullopt;
}

} // namespace

ReadResult readPicture(const QImage& image)
{
    constexpr double MostColour = 0.4;
    Ink ink(image);
    if (static_cast<double>(ink.colouredPixels()) > 2 + MostColour * image.width() * image.height()) {
        return notAMaze();
    }
    const auto lattice = latticeOf(image, ink);
    if (!lattice) {
        return lattice.error();
    }
    const PictureGrid& grid = lattice->grid;
    LoadedMap map{.draft = Draft(std::vector<Row>(lattice->rows.begin(), lattice->rows.end())),
                  .mayOverwrite = false,
                  .picture = grid};
    const Size size = map.draft.extent();
    if (size.rows > MaxSide || size.cols > MaxSide) {
        return tooManyCells(size.rows, size.cols);
    }
    const QSizeF shown(grid.across.back() - grid.across.front(), grid.down.back() - grid.down.front());
    map.notes << (hasRooms(grid) ? Note(notes::ReadImageOfRooms{{size.rows / 2, size.cols / 2}})
                                 : Note(notes::ReadImage{shown.width() / size.cols}));
    if (shown.toSize() != image.size()) {
        map.notes << notes::TrimmedMargin{};
    }
    const std::optional<Cell> start = cellOfMark(ink.spot(Ink::Green), *lattice);
    const std::optional<Cell> exit = cellOfMark(ink.spot(Ink::Red), *lattice);
    const bool hasMarks = start && exit && start != exit;
    if (hasMarks) {
        map.draft = painted(painted(map.draft, {*start}, symbols::Start), {*exit}, symbols::Exit);
    }
    if (ink.colouredPixels() > 0) {
        map.notes << notes::ReadColours{hasMarks};
    }
    implyMarkers(map);
    return map;
}

} // namespace mazewright
