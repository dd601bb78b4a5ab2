#include "core/formats/picture/stripes.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

namespace mazewright {
namespace {

/// The lengths of the stripes, across and down, within which nothing changes.
std::array<std::vector<int>, 2> stripesOf(const Ink& ink, const QRect& area)
{
    std::array edges{std::vector<bool>(area.width()), std::vector<bool>(area.height())};
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            const bool isDark = ink.isDark(area.left() + x, area.top() + y);
            if (x == 0 || isDark != ink.isDark(area.left() + x - 1, area.top() + y)) {
                edges[0][x] = true;
            }
            if (y == 0 || isDark != ink.isDark(area.left() + x, area.top() + y - 1)) {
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

} // namespace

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

QRect withoutMargin(const Ink& ink)
{
    const QRect whole({}, ink.size());
    const QRect box = ink.box();
    if (box.isEmpty() || box == whole) {
        return whole;
    }
    if (whole.contains(box, true)) {
        return box;
    }
    const bool areWholeCells =
        box.width() / cellsIn(ink, box).cols == whole.width() / cellsIn(ink, whole).cols;
    return areWholeCells ? whole : box;
}

} // namespace mazewright
