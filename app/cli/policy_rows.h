#pragma once

#include "core/agents/policy.h"

#include <QStringList>

namespace mazewright::cli {

/// The best action of each state that holds nothing, as a letter. Elsewhere it is `E`, `#`, or `.` for any
/// other cell, but for a pit `pit`.
inline QStringList rowsOf(const Policy& policy, const Maze& maze, char pit)
{
    QStringList rows(maze.size().rows);
    for (int row = 0; row < maze.size().rows; ++row) {
        for (Cell cell{row, 0}; cell.col < maze.size().cols; ++cell.col) {
            const std::optional<Action> action = policy.actionAt({cell});
            rows[row] += action                                    ? toLetters({*action}).front()
                         : cell == maze.exit()                     ? 'E'
                         : !maze.isOpen(cell)                      ? '#'
                         : maze.tileAt(cell).kind == TileKind::Pit ? pit
                                                                   : '.';
        }
    }
    return rows;
}

} // namespace mazewright::cli
