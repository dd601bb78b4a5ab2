#include "core/formats/text/matrix.h"

#include "core/edit/edits.h"
#include "core/formats/markers.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct MatrixText {
    Q_DECLARE_TR_FUNCTIONS(MatrixText)
};

constexpr std::array Digits{U'0', U'1'};

WallValue wallWithMarkers(const Grid& grid, const Draft& withOneAsWall, const std::vector<Cell>& given)
{
    const Border border(grid, Digits, given);
    for (const int value : {0, 1}) {
        if (border.isWall(value, 0)) {
            return {value};
        }
    }
    // This only puts the two readings in order. Most programs have 1 as wall, but a maze is seldom mostly
    // wall, and ends are seldom given on walls.
    int likelier = 2 * grid.countOf(U"1") <= 3 * grid.countOf(U"0") ? 1 : 0;
    if (!given.empty()) {
        likelier = withOneAsWall.at(given.front()) == symbols::Wall ? 0 : 1;
    } else if (border.outside[0] > 9 * border.outside[1] || border.outside[1] > 9 * border.outside[0]) {
        likelier = border.outside[1] > border.outside[0] ? 1 : 0;
    }
    return {likelier, MatrixText::tr("0 or 1 could be wall, as neither of them walls the map in")};
}

WallValue wallWithoutMarkers(const Grid& grid, const Draft& withOneAsWall)
{
    constexpr int SmallestBordered = 5;
    const Border border(grid, Digits);
    const int commoner = border.outside[1] > border.outside[0] ? 1 : 0;
    if (std::min(grid.size().rows, grid.size().cols) >= SmallestBordered && border.outside[commoner] > 0 &&
        (border.outside[1 - commoner] <= 2 ||
         openingsOf(commoner == 1 ? withOneAsWall : inverted(withOneAsWall)))) {
        return {commoner,
                MatrixText::tr("0 or 1 could be wall, as the border of %1s may be a wall or a way round")
                    .arg(commoner)};
    }
    const Symbol first = border.corners.front();
    const bool cornersAgree = first == border.corners.back() && (first == U'0' || first == U'1');
    return {first == U'1' ? 0 : 1,
            cornersAgree
                ? QString()
                : MatrixText::tr("0 or 1 could be wall, as the top-left and bottom-right cells do not tell")};
}

} // namespace

Border::Border(const Grid& grid, std::array<Symbol, 2> symbols, const std::vector<Cell>& setAside)
    : counted(symbols)
{
    for (int row = 0; row < grid.size().rows; ++row) {
        std::u32string cells = grid.cellsOf(grid.rows[row]);
        cells.resize(std::max(grid.size().cols, 1), grid.blank());
        for (const Cell cell : setAside) {
            if (cell.row == row && grid.size().contains(cell)) {
                cells[cell.col] = U'\0';
            }
        }
        const bool isEdge = row == 0 || row == grid.size().rows - 1;
        const std::u32string_view inner =
            std::u32string_view(cells).substr(1, isEdge || cells.size() < 2 ? 0 : cells.size() - 2);
        for (const int index : {0, 1}) {
            const auto within = std::ranges::count(inner, symbols[index]);
            inside[index] += within;
            outside[index] += std::ranges::count(cells, symbols[index]) - within;
        }
        cellsInside += std::ssize(inner);
        if (isEdge) {
            corners += {cells.front(), cells.back()};
        }
    }
}

bool Border::isWall(int index, int openings) const
{
    return corners.find_first_not_of(counted[index]) == corners.npos && outside[1 - index] <= openings &&
           3 * inside[index] <= 2 * cellsInside;
}

WallValue wallValueOf(const Grid& grid, const Draft& withOneAsWall, const ReadOptions& options)
{
    if (options.wall) {
        return {*options.wall};
    }
    // What is said of one value leaves the opposite to the other.
    const Legend assigned = grid.withAssigned({}, options.assigned);
    for (const int value : {0, 1}) {
        if (const std::optional<Symbol> meaning = assigned.meaningOf(Digits[value]);
            meaning && !isMarker(*meaning)) {
            return {meaning == symbols::Wall ? value : 1 - value};
        }
    }
    std::vector<Cell> given;
    for (const std::optional<Cell>& end : {options.start, options.exit}) {
        if (end) {
            given.push_back(*end);
        }
    }
    const bool hasMarkers = !given.empty() || std::ranges::any_of(withOneAsWall.rows(), &Row::hasMarker);
    if (!grid.holdsAnyOf(U"0") || !grid.holdsAnyOf(U"1")) {
        if (!hasMarkers || grid.holdsAnyOf(assigned.walls) || !grid.holdsAnyOf(U"01")) {
            return {grid.holdsAnyOf(U"1") ? 0 : 1}; // the only value is floor
        }
    }
    return hasMarkers ? wallWithMarkers(grid, withOneAsWall, given) : wallWithoutMarkers(grid, withOneAsWall);
}

} // namespace mazewright
