#pragma once

#include "app/picture/worksheet.h"
#include "core/generate/class_set.h"

#include <stop_token>

namespace mazewright {

/// The names in a list with one on each line, or in the columns of names under a header row.
QStringList studentsIn(const QString& list);
/// "Maze 1", "Maze 2" and so on, for students who write their own names.
QStringList numberedSheets(int count);

/// A worksheet for each name, each with another maze, and then their keys. It has fewer tasks than names if
/// the size has too few mazes.
Worksheet classSheets(const QString& title, const QStringList& names, const Recipe& recipe,
                      const std::stop_token& stop = {});

} // namespace mazewright
