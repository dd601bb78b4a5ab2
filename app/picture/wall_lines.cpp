#include "app/picture/wall_lines.h"

#include "core/map/cell.h"
#include "core/map/maze.h"

#include <QPainterPath>

#include <algorithm>
#include <optional>
#include <vector>

namespace mazewright {

Area openAreaOf(const Maze& maze)
{
    Area area;
    for (int row = 0; row < maze.size().rows; ++row) {
        for (Cell cell{row, 0}; cell.col < maze.size().cols; ++cell.col) {
            area = maze.isOpen(cell) ? area.united(Area::of({1, 1}, cell)) : area;
        }
    }
    return area;
}

std::optional<Direction> gateOf(const Maze& maze, Area openArea, Cell marker, Direction preferred)
{
    for (int turns = 0; turns < 4; ++turns) {
        const Direction way = AllDirections[(numberOf(preferred) + 3 * turns) % 4];
        const Direction side = AllDirections[(numberOf(way) + 1) % 4];
        Cell cell = neighbour(marker, way);
        while (openArea.contains(cell) && !maze.isOpen(cell) && !maze.isOpen(neighbour(cell, side)) &&
               !maze.isOpen(neighbour(cell, opposite(side)))) {
            cell = neighbour(cell, way);
        }
        if (!openArea.contains(cell)) {
            return way;
        }
    }
    return std::nullopt;
}

qreal roomBetweenLines(const Maze& maze, Cell cell)
{
    // Two walls that meet only at a corner are joined by a line through that corner of the cell.
    const bool hasLineThroughCorner = std::ranges::any_of(AllDirections, [&](Direction side) {
        const Direction nextSide = AllDirections[(numberOf(side) + 1) % 4];
        return !maze.isOpen(neighbour(cell, side)) && !maze.isOpen(neighbour(cell, nextSide)) &&
               maze.isOpen(neighbour(neighbour(cell, side), nextSide));
    });
    return hasLineThroughCorner ? 0.7 : 1.4;
}

QPainterPath wallLinesOf(const Maze& maze, const std::vector<Cell>& gaps)
{
    const auto isWall = [&](Cell cell) { return !maze.isOpen(cell) && std::ranges::count(gaps, cell) == 0; };
    const auto leadsOn = [&](Cell cell, Direction way) {
        const Cell next = neighbour(cell, way);
        const Direction side = AllDirections[(numberOf(way) + 1) % 4];
        const auto isFlanked = [&](Cell each) {
            return maze.isOpen(neighbour(each, side)) || maze.isOpen(neighbour(each, opposite(side)));
        };
        return isWall(cell) && isWall(next) && (isFlanked(cell) || isFlanked(next));
    };
    QPainterPath lines;
    const auto draw = [&](Cell from, Cell to) {
        lines.moveTo(from.col + 0.5, from.row + 0.5);
        lines.lineTo(to.col + 0.5 + (from == to ? 0.05 : 0), to.row + 0.5); // a pillar is a dot
    };
    for (int row = -1; row <= maze.size().rows; ++row) {
        for (Cell cell{row, -1}; cell.col <= maze.size().cols; ++cell.col) {
            for (const Direction way : {Direction::Right, Direction::Down}) {
                if (leadsOn(cell, way) && !leadsOn(cell, opposite(way))) {
                    Cell end = cell;
                    while (leadsOn(end, way)) {
                        end = neighbour(end, way);
                    }
                    draw(cell, end);
                }
            }
            // Walls that meet only at a corner still shut the way.
            for (const int across : {-1, 1}) {
                const Cell other{row + 1, cell.col + across};
                if (isWall(cell) && isWall(other) && maze.isOpen({row, other.col}) &&
                    maze.isOpen({other.row, cell.col})) {
                    draw(cell, other);
                }
            }
            if (isWall(cell) && std::ranges::all_of(AllDirections, [&](Direction side) {
                    return maze.isOpen(neighbour(cell, side));
                })) {
                draw(cell, cell);
            }
        }
    }
    return lines;
}

} // namespace mazewright
