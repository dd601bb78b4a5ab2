#include "core/formats/write_map.h"

#include "core/map/draft.h"
#include "core/map/maze.h"

namespace mazewright {
namespace {

struct Punctuation {
    std::string_view opening, beforeRow, betweenCells, afterRow, betweenRows, closing;
};

template <typename ValueAt>
std::string matrixText(Size size, const Punctuation& marks, ValueAt valueAt)
{
    std::string text(marks.opening);
    for (int row = 0; row < size.rows; ++row) {
        text.append(row > 0 ? marks.betweenRows : "").append(marks.beforeRow);
        for (int col = 0; col < size.cols; ++col) {
            text.append(col > 0 ? marks.betweenCells : "").append(valueAt(Cell{row, col}));
        }
        text += marks.afterRow;
    }
    return text += marks.closing;
}

std::string mazeText(const Maze& maze, const Punctuation& marks)
{
    const bool isMarked =
        maze.start() != Cell{} || maze.exit() != Cell{maze.size().rows - 1, maze.size().cols - 1};
    return matrixText(maze.size(), marks, [&](Cell cell) {
        if (isMarked && (cell == maze.start() || cell == maze.exit())) {
            return cell == maze.start() ? "2" : "3";
        }
        return maze.isOpen(cell) ? "1" : "0";
    });
}

} // namespace

std::string toCsv(const Maze& maze)
{
    return mazeText(maze, {"", "", ",", "", "\n", "\n"});
}

std::string toJsonMatrix(const Maze& maze)
{
    return mazeText(maze, {"[\n", "[", ",", "]", ",\n", "\n]\n"});
}

std::string toNumPy(const Draft& draft)
{
    return matrixText(draft.extent(), {"np.array([\n", "    [", ", ", "]", ",\n", "\n])\n"}, [&](Cell cell) {
        return draft.at(cell).value_or(symbols::Wall) == symbols::Wall ? "0.0" : "1.0";
    });
}

} // namespace mazewright
