#include "core/map/edits.h"

#include <cstdlib>

namespace mazewright {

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
    std::erase_if(cells,
                  [&](Cell cell) { return !draft.extent().contains(cell) || draft.at(cell) == symbol; });
    std::ranges::sort(cells);
    std::vector<Row> rows = draft.rows();
    for (auto cell = cells.begin(); cell != cells.end();) {
        const int row = cell->row;
        std::u32string line = rows[row].symbols();
        for (; cell != cells.end() && cell->row == row; ++cell) {
            line.resize(std::max<std::size_t>(line.size(), cell->col + 1), symbols::Floor);
            line[cell->col] = symbol;
        }
        rows[row] = Row(line);
    }
    return Draft(std::move(rows));
}

Draft withSymbol(const Draft& draft, Cell cell, Symbol symbol)
{
    std::vector<Cell> vacated;
    if (isMarker(symbol) && draft.extent().contains(cell)) {
        draft.forEach(symbol, Area::of(draft.extent()), [&](Cell old) { vacated.push_back(old); });
    }
    return painted(painted(draft, std::move(vacated), symbols::Floor), {cell}, symbol);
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

bool canIsolateExit(const Maze& maze)
{
    return std::ranges::none_of(AllDirections,
                                [&](Direction side) { return neighbour(maze.exit(), side) == maze.start(); });
}

Draft withIsolatedExit(const Draft& draft, const Maze& maze)
{
    std::vector<Cell> around;
    for (const Direction side : AllDirections) {
        around.push_back(neighbour(maze.exit(), side));
    }
    return painted(draft, std::move(around), symbols::Wall);
}

} // namespace mazewright
