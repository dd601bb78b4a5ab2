#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace mazewright {

/// The most rows, and the most columns, that a map may have.
constexpr int MaxSide = 5000;

/// A zero-based place on a map. Cells sort in reading order.
struct Cell {
    int row = 0;
    int col = 0;

    auto operator<=>(const Cell&) const = default;
};

/// A cell as people count it, from one. The two functions below are the only conversions.
struct Position {
    int row = 1;
    int col = 1;
};

constexpr Position toPosition(Cell cell)
{
    return {cell.row + 1, cell.col + 1};
}

constexpr Cell toCell(Position position)
{
    return {position.row - 1, position.col - 1};
}

struct Size {
    int rows = 0;
    int cols = 0;

    constexpr std::int64_t cellCount() const { return std::int64_t{rows} * cols; }
    constexpr bool contains(Cell cell) const
    {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    }
    /// A cell's place in reading order.
    constexpr int indexOf(Cell cell) const { return cell.row * cols + cell.col; }
    constexpr Cell cellAt(int index) const { return {index / cols, index % cols}; }
    /// The cell of the map that is nearest to `cell`.
    constexpr Cell clamped(Cell cell) const
    {
        return {std::max(0, std::min(cell.row, rows - 1)), std::max(0, std::min(cell.col, cols - 1))};
    }
    /// The cell where one comes in that has gone out over an edge. A cell of the map is itself.
    constexpr Cell wrapped(Cell cell) const
    {
        return contains(cell) ? cell : Cell{(cell.row % rows + rows) % rows, (cell.col % cols + cols) % cols};
    }
    bool operator==(const Size&) const = default;
};

/// A rectangle of cells. `bottom` and `right` are one past its end.
struct Area {
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;

    static constexpr Area of(Size size, Cell topLeft = {})
    {
        return {topLeft.row, topLeft.col, topLeft.row + size.rows, topLeft.col + size.cols};
    }
    /// The smallest area that holds both cells.
    static constexpr Area spanning(Cell one, Cell other) { return of({1, 1}, one).united(of({1, 1}, other)); }

    constexpr Cell topLeft() const { return {top, left}; }
    constexpr Size size() const { return {bottom - top, right - left}; }
    constexpr bool isEmpty() const { return bottom <= top || right <= left; }
    constexpr bool contains(Cell cell) const { return size().contains({cell.row - top, cell.col - left}); }
    constexpr Area grown(int by) const { return {top - by, left - by, bottom + by, right + by}; }
    constexpr Area intersected(Area other) const
    {
        return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
                std::min(right, other.right)};
    }
    constexpr Area united(Area other) const
    {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : *this;
        }
        return {std::min(top, other.top), std::min(left, other.left), std::max(bottom, other.bottom),
                std::max(right, other.right)};
    }
    bool operator==(const Area&) const = default;
};

/// A side of a cell. What a player can do is an `Action`.
enum class Direction : std::uint8_t { Left = 0, Up = 1, Right = 2, Down = 3 };

inline constexpr std::array AllDirections{Direction::Left, Direction::Up, Direction::Right, Direction::Down};

constexpr int numberOf(Direction direction)
{
    return static_cast<int>(direction);
}

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>((numberOf(direction) + 2) % 4);
}

constexpr Direction clockwise(Direction direction)
{
    return static_cast<Direction>((numberOf(direction) + 1) % 4);
}

constexpr Cell neighbour(Cell cell, Direction direction)
{
    constexpr std::array<Cell, 4> Deltas{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
    const Cell delta = Deltas[numberOf(direction)];
    return {cell.row + delta.row, cell.col + delta.col};
}

} // namespace mazewright
