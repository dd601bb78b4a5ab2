#include "core/edit/reshape.h"

#include "core/edit/edits.h"
#include "core/edit/fixes.h"
#include "core/map/route.h"

#include <vector>

namespace mazewright {
namespace {

Draft transposed(const Draft& draft)
{
    const Draft full = cropped(draft, Area::of(draft.extent()));
    const Size size = full.extent();
    // A band of columns at a time, as reading one column from top to bottom misses the cache at every row.
    constexpr int Band = 64;
    std::vector<Row> rows;
    for (int first = 0; first < size.cols; first += Band) {
        std::vector<std::u32string> columns(std::min(Band, size.cols - first),
                                            std::u32string(size.rows, symbols::Floor));
        for (int row = 0; row < size.rows; ++row) {
            for (int col = 0; col < std::ssize(columns); ++col) {
                columns[col][row] = full.row(row).at(first + col);
            }
        }
        for (const std::u32string& column : columns) {
            rows.emplace_back(column);
        }
    }
    return draft.withRows(std::move(rows));
}

/// What flipping the map from left to right, or turning it clockwise, does to its tiles, its movement and its
/// solution.
struct Reorientation {
    Symbol Tile::* tile;
    Movement (*movement)(const Movement&);
    Action (*action)(Action);
};
constexpr Reorientation Mirror{&Tile::mirrored, mirrored, mirrored};
constexpr Reorientation QuarterTurn{&Tile::turned, turned, [](Action action) { return clockwise(action); }};

/// The cells stay where they are.
Draft reoriented(const Draft& draft, std::initializer_list<Reorientation> changes)
{
    Movement movement = draft.movement();
    for (const Reorientation& change : changes) {
        movement = change.movement(movement);
    }
    Draft moved = movement == draft.movement() ? draft : draft.withMovement(movement);
    if (std::optional<Route> solution =
            draft.isLevel() ? draft.header()->solution(draft.actions()) : std::nullopt) {
        for (const Reorientation& change : changes) {
            std::ranges::transform(*solution, solution->begin(), change.action);
        }
        if (fitsInAField(*solution)) {
            moved = moved.withField("solution", toLetters(*solution));
        }
    }
    if (!draft.hasPieces()) {
        return moved;
    }
    return moved.rewritten([&](int, auto& cells) {
        for (auto& cell : cells) {
            for (const Reorientation& change : changes) {
                cell = tileOf(cell) ? tileOf(cell)->*change.tile : cell;
            }
        }
    });
}

Draft upsideDown(const Draft& draft)
{
    return draft.withRows({draft.rows().rbegin(), draft.rows().rend()});
}

Symbol between(const Draft& draft, Cell one, Cell other)
{
    const bool partsWalls = draft.at(one).value_or(symbols::Wall) == symbols::Wall &&
                            draft.at(other).value_or(symbols::Wall) == symbols::Wall;
    return partsWalls ? symbols::Wall : symbols::Floor;
}

} // namespace

Draft cropped(const Draft& draft, Area area, Symbol fill)
{
    const Row blank(std::u32string(area.size().cols, fill));
    std::vector<Row> rows(area.size().rows, blank);
    for (int row = std::max(area.top, 0); row < std::min(area.bottom, draft.extent().rows); ++row) {
        rows[row - area.top] = draft.row(row).rewritten([&](auto& cells) {
            cells.resize(draft.extent().cols, symbols::Floor);
            cells.resize(std::max(area.right, 0), fill);
            cells.erase(0, std::max(area.left, 0));
            cells.insert(cells.begin(), area.size().cols - cells.size(), fill);
        });
    }
    return draft.withRows(std::move(rows));
}

Draft resized(const Draft& draft, Size size, Cell anchor, Symbol fill)
{
    const Cell topLeft{(draft.extent().rows - size.rows) * anchor.row / 2,
                       (draft.extent().cols - size.cols) * anchor.col / 2};
    return cropped(draft, Area::of(size, topLeft), fill);
}

Draft withBorder(const Draft& draft)
{
    return cropped(draft, Area::of(draft.extent()).grown(1), symbols::Wall);
}

bool hasBorder(const Draft& draft)
{
    const Area whole = Area::of(draft.extent());
    return !whole.grown(-1).isEmpty() && paintedOutline(draft, whole, symbols::Wall) == draft;
}

Draft resizedInsideBorder(const Draft& draft, Size size, Cell anchor, Symbol fill)
{
    const Area inside = Area::of(size).grown(-1);
    return inside.isEmpty() ? resized(draft, size, anchor, fill)
                            : withBorder(resized(cropped(draft, Area::of(draft.extent()).grown(-1)),
                                                 inside.size(), anchor, fill));
}

Draft scaledUp(const Draft& draft, int factor)
{
    const auto standsAlone = [&](Symbol symbol) {
        return isMarker(symbol) ||
               (draft.isLevel() &&
                (isOfKind(symbol, TileKind::Key) || isOfKind(symbol, TileKind::Gem) ||
                 isOfKind(symbol, TileKind::Portal) || isOfKind(symbol, TileKind::Chaser) ||
                 isOfKind(symbol, TileKind::Switch) ||
                 (tileOf(symbol) && (tileOf(symbol)->hasCrate() || tileOf(symbol)->hasPad()))));
    };
    std::vector<Row> rows;
    for (const Row& row : draft.rows()) {
        std::u32string edge;
        std::u32string middle;
        for (const Symbol symbol : row.symbols()) {
            edge.append(factor, standsAlone(symbol) ? symbols::Floor : symbol);
            middle.append(factor, edge.back())[edge.size() - factor / 2 - 1] = symbol;
        }
        rows.insert(rows.end(), factor, Row(edge));
        rows[rows.size() - factor / 2 - 1] = Row(middle);
    }
    return draft.withRows(std::move(rows));
}

Draft showingThrough(const Draft& piece, const Draft& draft, Cell topLeft)
{
    std::vector<Row> rows;
    for (int row = 0; row < piece.extent().rows; ++row) {
        std::u32string cells = piece.row(row).symbols();
        for (int col = 0; col < std::ssize(cells); ++col) {
            if (cells[col] == symbols::Floor) {
                cells[col] = draft.at({topLeft.row + row, topLeft.col + col}).value_or(symbols::Floor);
            }
        }
        rows.emplace_back(cells);
    }
    return piece.withRows(std::move(rows));
}

Draft stamped(const Draft& draft, const Draft& piece, Cell topLeft)
{
    const Area area = Area::of(piece.extent(), topLeft).intersected(Area::of(draft.extent()));
    std::vector<Row> rows = draft.rows();
    for (int row = area.top; row < area.bottom; ++row) {
        const Row& source = piece.row(row - topLeft.row);
        const int end = std::min(area.right, topLeft.col + source.width());
        if (end <= area.left) {
            continue;
        }
        const auto stamp = [&](auto cells, const auto& laid) {
            cells.resize(std::max(rows[row].width(), end), symbols::Floor);
            return Row(
                cells.replace(area.left, end - area.left, laid, area.left - topLeft.col, end - area.left));
        };
        rows[row] = rows[row].hasOnlyTiles() && source.hasOnlyTiles()
                        ? stamp(rows[row].toUtf8(), source.bytes())
                        : stamp(rows[row].symbols(), source.symbols());
    }
    return (piece.hasPieces() ? draft.asLevel() : draft).withRows(std::move(rows));
}

Draft withRowInserted(const Draft& draft, int index)
{
    std::u32string cells;
    for (int col = 0; col < std::max(draft.extent().cols, 1); ++col) {
        cells += between(draft, {index - 1, col}, {index, col});
    }
    std::vector<Row> rows = draft.rows();
    rows.emplace(rows.begin() + std::min(index, draft.extent().rows), cells);
    return draft.withRows(std::move(rows));
}

Draft withColumnInserted(const Draft& draft, int index)
{
    return draft.rewritten([&](int row, auto& cells) {
        if (index <= std::ssize(cells)) {
            cells.insert(cells.begin() + index, between(draft, {row, index - 1}, {row, index}));
        }
    });
}

Draft withoutRows(const Draft& draft, int first, int end)
{
    std::vector<Row> rows = draft.rows();
    rows.erase(rows.begin() + std::min(first, draft.extent().rows),
               rows.begin() + std::min(end, draft.extent().rows));
    return draft.withRows(std::move(rows));
}

Draft withoutColumns(const Draft& draft, int first, int end)
{
    return draft.rewritten(
        [&](int, auto& cells) { cells.erase(std::min<std::size_t>(first, cells.size()), end - first); });
}

Draft flippedLeftToRight(const Draft& draft)
{
    return reoriented(draft, {Mirror}).rewritten([&](int, auto& cells) {
        cells.resize(draft.extent().cols, symbols::Floor);
        std::ranges::reverse(cells);
    });
}

Draft flippedTopToBottom(const Draft& draft)
{
    return upsideDown(reoriented(draft, {Mirror, QuarterTurn, QuarterTurn}));
}

Draft rotatedClockwise(const Draft& draft)
{
    return transposed(upsideDown(reoriented(draft, {QuarterTurn})));
}

Draft rotatedAnticlockwise(const Draft& draft)
{
    return upsideDown(transposed(reoriented(draft, {QuarterTurn, QuarterTurn, QuarterTurn})));
}

} // namespace mazewright
