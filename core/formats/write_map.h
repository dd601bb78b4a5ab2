#pragma once

#include <string>

namespace mazewright {

class Draft;
class Maze;

/// The text forms that a valid map can be written in, besides the native one. 1 is open and 0 wall. S and E
/// are 2 and 3, unless they stand where a reader would put them: top left and bottom right.
std::string toCsv(const Maze& maze);
std::string toJsonMatrix(const Maze& maze);

/// Python source for Treasure Hunt's notebook: 1.0 for each cell that is not a wall, and 0.0 for those that
/// are.
std::string toNumPy(const Draft& draft);

} // namespace mazewright
