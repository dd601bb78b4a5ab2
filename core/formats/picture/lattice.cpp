#include "core/formats/picture/lattice.h"

#include <QRectF>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace mazewright {

namespace {

/// Of the edges, those that must lie on the lattice. Letters and arrows make the rest.
constexpr double ShareOnLattice = 0.9;
/// Of a cell, what may have the other tone.
constexpr double Impurity = 0.12;

/// The pixels whose middles lie from `from` to `to`.
std::pair<int, int> pixelsIn(double from, double to, int limit)
{
    return {std::clamp(static_cast<int>(std::ceil(from - 0.5)), 0, limit),
            std::clamp(static_cast<int>(std::floor(to - 0.5)) + 1, 0, limit)};
}

/// Where dark meets light, along one side of an area.
class EdgeProfile {
public:
    int first;
    int length;
    int thickness;

    EdgeProfile(const Ink& ink, const QRect& area, Qt::Orientation along)
        : first(along == Qt::Horizontal ? area.left() : area.top()),
          length(along == Qt::Horizontal ? area.width() : area.height()),
          thickness(ink.usualRun(area, along, true)),
          m_before(length + 2)
    {
        const QPoint step = along == Qt::Horizontal ? QPoint(1, 0) : QPoint(0, 1);
        for (int y = area.top() + step.y(); y <= area.bottom(); ++y) {
            for (int x = area.left() + step.x(); x <= area.right(); ++x) {
                m_before[(step.x() > 0 ? x : y) - first + 1] +=
                    ink.isDark(x, y) != ink.isDark(x - step.x(), y - step.y()) ? 1 : 0;
            }
        }
        std::partial_sum(m_before.begin(), m_before.end(), m_before.begin());
    }

    /// How thick the outer wall is at each end, which may be more than the others are.
    std::pair<int, int> borders() const
    {
        const auto thickest = [&](int end, int inwards) {
            const auto edgesAt = [&](int depth) {
                return edgesIn(end + inwards * depth, end + inwards * depth);
            };
            const int best = std::ranges::max(std::views::iota(thickness, 3 * thickness + 2), {}, edgesAt);
            return edgesAt(best) > 2 * edgesAt(thickness) && best > thickness + 1 ? best : thickness;
        };
        return {thickest(first, 1), thickest(first + length, -1)};
    }

    /// The share of the edges that lie in or near the bands that begin `pitch` apart.
    double shareOn(double origin, double pitch, int bands, double bandWidth, double tolerance) const
    {
        std::int64_t on = 0;
        for (int band = 0; band < bands; ++band) {
            on += edgesIn(origin + band * pitch - tolerance, origin + band * pitch + bandWidth + tolerance);
        }
        return m_before.back() == 0 ? 1 : static_cast<double>(on) / static_cast<double>(m_before.back());
    }

private:
    std::int64_t edgesIn(double from, double to) const
    {
        const int begin = std::clamp(static_cast<int>(std::ceil(from)) - first, 0, length + 1);
        return m_before[std::clamp(static_cast<int>(std::floor(to)) - first + 1, begin, length + 1)] -
               m_before[begin];
    }

    /// For each boundary between pixels, the edges on those before it.
    std::vector<std::int64_t> m_before;
};

/// Walls and rooms in turn, along one side.
struct RoomSide {
    double origin = 0;
    double pitch = 0;
    double thickness = 0;
    int rooms = 0;

    double roomWidth() const { return pitch - thickness; }
    /// How far a wall may be from its place.
    double tolerance() const { return std::min(std::max(1.5, 0.08 * pitch), (roomWidth() - 1) / 4); }
    double beginningOf(int cell) const
    {
        const int room = cell / 2;
        return origin + room * pitch + (cell % 2) * thickness;
    }

    /// The pixels in which a wall may lie, or those that a room surely has.
    std::pair<int, int> pixelsOf(int cell, int limit) const
    {
        const double margin = cell % 2 == 0 ? -tolerance() : tolerance() + 0.1 * roomWidth();
        return pixelsIn(beginningOf(cell) + margin, beginningOf(cell + 1) - margin, limit);
    }

    std::vector<double> lines() const
    {
        std::vector<double> all(2 * rooms + 2);
        std::ranges::generate(all, [this, cell = 0]() mutable { return beginningOf(cell++); });
        return all;
    }
};

/// The fewest rooms that explain the edges.
std::optional<RoomSide> roomsAlong(const EdgeProfile& edges)
{
    constexpr double NarrowestRoom = 1.25; // in walls
    const auto [before, after] = edges.borders();
    const int span = edges.length - before - after + edges.thickness;
    for (int rooms = 1; rooms <= MaxSide / 2; ++rooms) {
        const RoomSide side{static_cast<double>(edges.first + before - edges.thickness),
                            static_cast<double>(span) / rooms, static_cast<double>(edges.thickness), rooms};
        if (side.roomWidth() < std::max(NarrowestRoom * side.thickness, side.thickness + 1)) {
            break;
        }
        if (edges.shareOn(side.origin, side.pitch, rooms + 1, side.thickness, side.tolerance()) >=
            ShareOnLattice) {
            return side;
        }
    }
    return std::nullopt;
}

/// The lines between the fewest cells that explain the edges. Empty if none do.
std::vector<double> blocksAlong(const EdgeProfile& edges)
{
    constexpr int SmallestBlock = 3;
    for (int cells = 3; cells <= MaxSide && edges.length >= SmallestBlock * cells; ++cells) {
        const double side = static_cast<double>(edges.length) / cells;
        if (std::abs(side - edges.thickness) > 0.25 * edges.thickness + 1) {
            continue;
        }
        // A plot may have a thin frame round its cells, or cut a pixel off them.
        using Insets = std::pair<int, int>;
        const auto shareWith = [&](double tolerance, Insets insets) {
            return edges.shareOn(edges.first + insets.first,
                                 static_cast<double>(edges.length - insets.first - insets.second) / cells,
                                 cells + 1, 0, tolerance);
        };
        const Insets best = std::ranges::max(
            {Insets(0, 0), {1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}, {1, -1}, {-1, 1}}, {},
            std::bind_front(shareWith, 0.49));
        if (shareWith(side < SmallestBlock + 1 ? 0.25 : std::max(1.0, 0.12 * side), best) >= ShareOnLattice) {
            return equalParts(edges.first + best.first, edges.length - best.first - best.second, cells);
        }
    }
    return {};
}

/// The share of some pixels that is dark. The edge of what is drawn in colour may seem dark.
struct Darkness {
    int dark = 0;
    int light = 0;
    int coloured = 0;

    bool isWall() const { return dark > light + coloured; }
    bool isClear() const { return std::min(dark, light) <= Impurity * (dark + light) || coloured > dark; }

    static Darkness ofArea(const Ink& ink, std::pair<int, int> across, std::pair<int, int> down)
    {
        Darkness result;
        for (int y = down.first; y < down.second; ++y) {
            for (int x = across.first; x < across.second; ++x) {
                ++(ink.isDark(x, y) ? result.dark : ink.isColour(x, y) ? result.coloured : result.light);
            }
        }
        return result;
    }

    /// Counts the lines that cross a wall's place: one is dark if it meets any dark pixel.
    static Darkness ofWall(const Ink& ink, std::pair<int, int> across, std::pair<int, int> down,
                           bool isUpright)
    {
        Darkness result;
        for (auto [along, end] = isUpright ? down : across; along < end; ++along) {
            const Darkness line =
                isUpright ? ofArea(ink, across, {along, along + 1}) : ofArea(ink, {along, along + 1}, down);
            result.dark += line.dark > 0 ? 1 : 0;
            result.light += line.dark == 0 && line.coloured == 0 ? 1 : 0;
            result.coloured += line.dark == 0 && line.coloured > 0 ? 1 : 0;
        }
        return result;
    }
};

/// If no two rooms are joined, the lines are those of squared paper, and the rooms are the cells.
Lattice withoutRuledLines(const Lattice& ruled)
{
    Lattice cells;
    for (const auto& [from, to] :
         {std::pair(&ruled.grid.across, &cells.grid.across), std::pair(&ruled.grid.down, &cells.grid.down)}) {
        for (std::size_t line = 0; line < from->size(); line += 2) {
            to->push_back(((*from)[line] + (*from)[line + 1]) / 2);
        }
    }
    for (std::size_t row = 1; row < ruled.rows.size(); row += 2) {
        std::string& text = cells.rows.emplace_back();
        for (std::size_t col = 1; col < ruled.rows[row].size(); col += 2) {
            text += ruled.rows[row][col];
        }
    }
    return cells;
}

} // namespace

std::vector<double> equalParts(int first, int pixels, int count)
{
    std::vector<double> lines;
    for (int line = 0; line <= count; ++line) {
        lines.push_back(first + static_cast<double>(line) * pixels / count);
    }
    return lines;
}

std::optional<Lattice> roomsIn(const Ink& ink, const QRect& area)
{
    constexpr double RoomForALetter = 8;
    const std::optional<RoomSide> across = roomsAlong({ink, area, Qt::Horizontal});
    const std::optional<RoomSide> down = across ? roomsAlong({ink, area, Qt::Vertical}) : std::nullopt;
    if (!down || std::min(across->rooms, down->rooms) < 2) {
        return std::nullopt;
    }
    Lattice lattice{{across->lines(), down->lines()},
                    std::vector(2 * down->rooms + 1, std::string(2 * across->rooms + 1, symbols::Wall))};
    int passages = 0;
    int darkRooms = 0;
    for (int row = 0; row <= 2 * down->rooms; ++row) {
        for (int col = 1 - row % 2; col <= 2 * across->rooms; col += 2 - row % 2) { // all but the posts
            const std::pair xs = across->pixelsOf(col, ink.size().width());
            const std::pair ys = down->pixelsOf(row, ink.size().height());
            const bool isRoom = row % 2 == 1 && col % 2 == 1;
            const Darkness darkness =
                isRoom ? Darkness::ofArea(ink, xs, ys) : Darkness::ofWall(ink, xs, ys, col % 2 == 0);
            if (!darkness.isClear() &&
                !(isRoom && !darkness.isWall() && across->roomWidth() >= RoomForALetter)) {
                return std::nullopt;
            }
            lattice.rows[row][col] = darkness.isWall() ? symbols::Wall : symbols::Floor;
            passages += !isRoom && !darkness.isWall() ? 1 : 0;
            darkRooms += isRoom && darkness.isWall() ? 1 : 0;
        }
    }
    if (passages == 0) {
        return darkRooms > 0 ? std::optional(withoutRuledLines(lattice)) : std::nullopt;
    }
    return lattice;
}

std::optional<Lattice> blocksIn(const Ink& ink, const QRect& area)
{
    const PictureGrid grid{blocksAlong({ink, area, Qt::Horizontal}), blocksAlong({ink, area, Qt::Vertical})};
    if (grid.across.empty() || grid.down.empty()) {
        return std::nullopt;
    }
    const Size size{static_cast<int>(grid.down.size()) - 1, static_cast<int>(grid.across.size()) - 1};
    Lattice lattice{grid, std::vector(size.rows, std::string(size.cols, symbols::Wall))};
    const auto core = [](const std::vector<double>& lines, int cell, int limit) {
        const double margin = std::max(1.0, 0.15 * (lines[1] - lines[0]));
        return pixelsIn(lines[cell] + margin, lines[cell + 1] - margin, limit);
    };
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            const Darkness darkness =
                Darkness::ofArea(ink, core(lattice.grid.across, col, ink.size().width()),
                                 core(lattice.grid.down, row, ink.size().height()));
            if (!darkness.isClear()) {
                return std::nullopt;
            }
            lattice.rows[row][col] = darkness.isWall() ? symbols::Wall : symbols::Floor;
        }
    }
    return lattice;
}

} // namespace mazewright
