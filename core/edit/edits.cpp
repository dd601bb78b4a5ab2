#include "core/edit/edits.h"

#include <cstdlib>

namespace mazewright {
namespace {

template <typename Cells>
void paintSpan(Cells& line, int first, int end, Symbol symbol)
{
    line.resize(std::max<std::size_t>(line.size(), end), symbols::Floor);
    std::fill(line.begin() + first, line.begin() + end, symbol);
}

/// The draft that can hold the symbol.
Draft readyFor(const Draft& draft, Symbol symbol)
{
    return isPiece(symbol) ? draft.asLevel() : draft;
}

/// Whether the cells that touch the area's sides are ice in at least two places, and plain floor in fewer.
bool liesInIce(const Draft& draft, Area area)
{
    int ice = 0;
    int floor = 0;
    const auto count = [&](Cell cell) {
        const Symbol symbol = draft.at(cell).value_or(symbols::Wall);
        ice += isOfKind(symbol, TileKind::Ice) ? 1 : 0;
        floor += symbol == symbols::Floor ? 1 : 0;
    };
    for (int row = area.top; row < area.bottom; ++row) {
        count({row, area.left - 1});
        count({row, area.right});
    }
    for (int col = area.left; col < area.right; ++col) {
        count({area.top - 1, col});
        count({area.bottom, col});
    }
    return draft.isLevel() && ice >= 2 && floor < ice;
}

bool standsOnGround(Symbol symbol)
{
    return isMarker(symbol) || (isPiece(symbol) && !isOfKind(symbol, TileKind::Ice));
}

template <typename Mapping>
Draft mapped(const Draft& draft, Mapping mapping)
{
    return draft.rewritten([&](int, auto& line) { std::ranges::transform(line, line.begin(), mapping); });
}

} // namespace

Draft newRoom(Size size, bool walled)
{
    const Area whole = Area::of(size);
    const Area inside = whole.grown(-1);
    const Area room = walled && !inside.isEmpty() && inside.size().cellCount() >= 2 ? inside : whole;

    std::u32string cells(size.cols, symbols::Wall);
    std::vector<Row> rows(size.rows, Row(cells));
    std::fill(cells.begin() + room.left, cells.begin() + room.right, symbols::Floor);
    std::fill(rows.begin() + room.top, rows.begin() + room.bottom, Row(cells));
    const Draft started = painted(Draft(std::move(rows)), {{room.top, room.left}}, symbols::Start);
    return painted(started, {{room.bottom - 1, room.right - 1}}, symbols::Exit);
}

Draft painted(const Draft& draft, std::vector<Cell> cells, Symbol symbol)
{
    std::erase_if(cells, [&](Cell cell) { return !draft.extent().contains(cell); });
    if (cells.empty()) {
        return draft;
    }
    std::ranges::sort(cells);
    return readyFor(draft, symbol)
        .rewritten(cells.front().row, cells.back().row + 1, [&](int row, auto& line) {
            for (const Cell cell : std::ranges::equal_range(cells, row, {}, &Cell::row)) {
                paintSpan(line, cell.col, cell.col + 1, symbol);
            }
        });
}

Symbol groundAround(const Draft& draft, Cell cell)
{
    return liesInIce(draft, Area::of({1, 1}, cell)) ? tileOf(TileKind::Ice).symbol : symbols::Floor;
}

Draft erased(const Draft& draft, const std::vector<Cell>& cells)
{
    std::vector<Cell> inIce = cells;
    std::erase_if(inIce, [&](Cell cell) {
        return !standsOnGround(draft.at(cell).value_or(symbols::Wall)) ||
               !liesInIce(draft, Area::of({1, 1}, cell));
    });
    return painted(painted(draft, cells, symbols::Floor), std::move(inIce), tileOf(TileKind::Ice).symbol);
}

Draft erasedArea(const Draft& draft, Area area)
{
    area = area.intersected(Area::of(draft.extent()));
    if (area.isEmpty()) {
        return draft;
    }
    // Whoever erases only ice, floor and walls does not want ice back.
    const auto hasPiece = [&](const Row& row) {
        return std::ranges::any_of(row.bytes().substr(std::min(area.left, row.width()), area.size().cols),
                                   standsOnGround);
    };
    const bool leavesIce =
        liesInIce(draft, area) &&
        std::any_of(draft.rows().begin() + area.top, draft.rows().begin() + area.bottom, hasPiece);
    return paintedArea(draft, area, leavesIce ? tileOf(TileKind::Ice).symbol : symbols::Floor);
}

Draft brushed(const Draft& draft, const std::vector<Cell>& cells, Symbol symbol)
{
    if (symbol == symbols::Floor) {
        return erased(draft, cells);
    }
    std::vector<Cell> withBoth = cells;
    std::erase_if(withBoth, [&](Cell cell) {
        const Tile* old = draft.isLevel() ? tileOf(draft.at(cell).value_or(symbols::Wall)) : nullptr;
        return !old ||
               !(isOfKind(symbol, TileKind::Crate) ? old->hasPad()
                                                   : isOfKind(symbol, TileKind::Pad) && old->hasCrate());
    });
    return painted(painted(draft, cells, symbol), std::move(withBoth), tileOf(TileKind::CrateOnPad).symbol);
}

Draft withFreePortals(const Draft& piece, const Draft& draft)
{
    if (!piece.isLevel() || !draft.isLevel()) {
        return piece;
    }
    const auto countIn = [](const Draft& where, const Tile& tile) {
        int count = 0;
        where.forEach(tile.symbol, Area::of(where.extent()), [&](Cell) { ++count; });
        return count;
    };
    Draft renumbered = piece;
    for (const Tile& portal : Tiles) {
        const int pasted = portal.kind == TileKind::Portal ? countIn(piece, portal) : 0;
        // One that makes a pair with a portal that stands alone keeps its digit.
        if (pasted == 0 || pasted + countIn(draft, portal) <= 2) {
            continue;
        }
        const auto* const unused = std::ranges::find_if(Tiles, [&](const Tile& other) {
            return other.kind == TileKind::Portal && countIn(draft, other) + countIn(renumbered, other) == 0;
        });
        if (unused != Tiles.end()) {
            renumbered = replaced(renumbered, portal.symbol, unused->symbol);
        }
    }
    return renumbered;
}

Draft paintedOnGround(const Draft& draft, std::vector<Cell> cells, Symbol symbol)
{
    std::erase_if(cells, [&](Cell cell) {
        const Symbol old = draft.at(cell).value_or(symbols::Start);
        return old != symbols::Wall && old != symbols::Floor && !isOfKind(old, TileKind::Mud);
    });
    return cells.empty() ? draft : painted(draft, std::move(cells), symbol);
}

Draft paintedArea(const Draft& draft, Area area, Symbol symbol)
{
    area = area.intersected(Area::of(draft.extent()));
    if (area.isEmpty()) {
        return draft;
    }
    return readyFor(draft, symbol).rewritten(area.top, area.bottom, [&](int, auto& line) {
        paintSpan(line, area.left, area.right, symbol);
    });
}

Draft paintedOutline(const Draft& draft, Area area, Symbol symbol)
{
    std::vector<Cell> outline;
    for (int row = area.top; row < area.bottom; ++row) {
        outline.insert(outline.end(), {{row, area.left}, {row, area.right - 1}});
    }
    for (int col = area.left; col < area.right; ++col) {
        outline.insert(outline.end(), {{area.top, col}, {area.bottom - 1, col}});
    }
    return painted(draft, std::move(outline), symbol);
}

Draft paintedRegion(const Draft& draft, const CellSet& region, Symbol symbol)
{
    return readyFor(draft, symbol).rewritten(0, region.size().rows, [&](int row, auto& line) {
        const auto members = region.bytes().begin() + region.grid().indexOf({row, 0});
        std::transform(line.begin(), line.end(), members, line.begin(),
                       [symbol](Symbol old, std::uint8_t isMember) { return isMember != 0 ? symbol : old; });
    });
}

Draft replaced(const Draft& draft, Symbol from, Symbol to)
{
    return mapped(draft, [from, to](Symbol symbol) { return symbol == from ? to : symbol; });
}

Draft inverted(const Draft& draft)
{
    return mapped(draft, [](Symbol symbol) {
        return symbol == symbols::Wall ? symbols::Floor : symbol == symbols::Floor ? symbols::Wall : symbol;
    });
}

Draft cleared(const Draft& draft)
{
    return mapped(draft, [](Symbol symbol) { return isMarker(symbol) ? symbol : symbols::Floor; });
}

Draft withSymbol(const Draft& draft, Cell cell, Symbol symbol)
{
    std::vector<Cell> vacated;
    if ((isMarker(symbol) || isOfKind(symbol, TileKind::Chaser)) && draft.extent().contains(cell)) {
        draft.forEach(symbol, Area::of(draft.extent()), [&](Cell old) { vacated.push_back(old); });
    }
    return painted(erased(draft, vacated), {cell}, symbol);
}

std::vector<Cell> lineOfCells(Cell from, Cell to)
{
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t cols = std::abs(to.col - from.col);
    std::vector<Cell> cells{from};
    for (std::int64_t down = 0, across = 0; from != to; cells.push_back(from)) {
        // Step along whichever axis the true line crosses next.
        if ((2 * across + 1) * rows < (2 * down + 1) * cols) {
            from.col += to.col > from.col ? 1 : -1;
            ++across;
        } else {
            from.row += to.row > from.row ? 1 : -1;
            ++down;
        }
    }
    return cells;
}

std::vector<Cell> cellsBeforeExit(const Maze& maze)
{
    std::vector<Cell> cells;
    for (const Action step : maze.movement().steps()) {
        cells.push_back(maze.movement().landingOf(maze.exit(), opposite(step), maze.size()));
    }
    std::erase(cells, maze.exit());
    return cells;
}

bool canIsolateExit(const Maze& maze)
{
    return std::ranges::count(cellsBeforeExit(maze), maze.start()) == 0;
}

Draft withIsolatedExit(const Draft& draft, const Maze& maze)
{
    return painted(draft, cellsBeforeExit(maze), symbols::Wall);
}

} // namespace mazewright
