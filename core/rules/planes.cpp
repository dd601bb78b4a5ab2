#include "core/rules/planes.h"

#include "core/map/board_now.h"

#include <algorithm>
#include <array>

namespace mazewright {

namespace {

constexpr int PlayerPlane = 0;
constexpr int ExitPlane = 1;
constexpr int WallPlane = 2;
constexpr int NoPlane = -1;

/// A crate on a pad is in the planes of both.
constexpr bool hasOwnPlane(const Tile& tile)
{
    return tile.kind == TileKind::Wall || (tile.isPiece() && tile.kind != TileKind::CrateOnPad);
}

/// By the index in Tiles. A new tile goes last there, so the planes of the others keep their numbers.
constexpr auto PlaneOfTile = [] {
    std::array<int, Tiles.size()> planes{};
    int next = WallPlane;
    for (std::size_t index = 0; index < Tiles.size(); ++index) {
        planes[index] = hasOwnPlane(Tiles[index]) ? next++ : NoPlane;
    }
    return planes;
}();

constexpr int planeOf(const Tile& tile)
{
    return PlaneOfTile[TileIndices[tile.symbol]];
}

constexpr int CratePlane = planeOf(tileOf(TileKind::Crate));
constexpr int ChaserPlane = planeOf(tileOf(TileKind::Chaser));
static_assert(planeOf(tileOf(TileKind::Wall)) == WallPlane);

/// Calls `set` with each plane that has a 1 for the cell, the player's aside.
template <typename Setter>
void forEachPlaneAt(const Maze& maze, const State& state, Cell cell, const Setter& set)
{
    const BoardNow board(maze, state);
    const Tile& ground = board.groundAt(cell);
    if (hasOwnPlane(ground) && !(ground.isPiece() && maze.isSpent(cell, state))) {
        set(planeOf(ground));
    }
    if (cell == maze.exit()) {
        set(ExitPlane);
    }
    if (!maze.isFixedBoard() && board.hasCrate(cell)) {
        set(CratePlane);
    }
    if (board.hasChaser(cell)) {
        set(ChaserPlane);
    }
}

} // namespace

std::vector<std::string> Planes::names()
{
    std::vector<std::string> all{"player", "exit"};
    for (const Tile& tile : Tiles) {
        if (hasOwnPlane(tile)) {
            all.emplace_back(tile.name);
        }
    }
    return all;
}

int Planes::count()
{
    constexpr int Count = std::ranges::max(PlaneOfTile) + 1;
    return Count;
}

Size Planes::sizeOn(const Maze& maze) const
{
    return m_sight ? Size{2 * *m_sight + 1, 2 * *m_sight + 1} : maze.size();
}

void Planes::write(const Maze& maze, const State& state, float* values) const
{
    const Size size = sizeOn(maze);
    const Cell corner = m_sight ? Cell{state.cell.row - *m_sight, state.cell.col - *m_sight} : Cell{};
    const bool wraps = maze.movement().has(MovementOption::Wrap);
    std::fill_n(values, count() * size.cellCount(), 0.0F);
    for (int row = 0; row < size.rows; ++row) {
        for (int col = 0; col < size.cols; ++col) {
            const auto set = [&](int plane) {
                values[plane * size.cellCount() + size.indexOf({row, col})] = 1;
            };
            const Cell cell{corner.row + row, corner.col + col};
            if (cell == state.cell) {
                set(PlayerPlane);
            }
            if (maze.size().contains(cell)) {
                forEachPlaneAt(maze, state, cell, set);
            } else if (wraps) {
                forEachPlaneAt(maze, state, maze.size().wrapped(cell), set);
            } else {
                set(WallPlane); // The edge refuses a move as a wall does.
            }
        }
    }
}

} // namespace mazewright
