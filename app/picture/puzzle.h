#pragma once

#include "core/map/draft.h"
#include "core/map/maze.h"
#include "core/text/piece_text.h"

#include <QString>

#include <span>
#include <vector>

namespace mazewright {

/// A valid map that is to be published.
struct Puzzle {
    /// Of its file, or of the built-in map.
    QString name;
    Draft draft;
    Maze maze;
};

/// The heading of its worksheet, unless the teacher gives another.
inline QString headingOf(const Puzzle& puzzle)
{
    const QString title = PieceText::field(puzzle.maze.header(), "title");
    return title.isEmpty() ? puzzle.name : title;
}

inline std::vector<Maze> mazesOf(std::span<const Puzzle> puzzles)
{
    std::vector<Maze> mazes;
    for (const Puzzle& puzzle : puzzles) {
        mazes.push_back(puzzle.maze);
    }
    return mazes;
}

} // namespace mazewright
