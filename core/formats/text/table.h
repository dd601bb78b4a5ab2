#pragma once

#include "core/formats/text/fields.h"
#include "core/text/note.h"

namespace mazewright {

/// What splits the lines into fields, or separators::None if each character is a cell.
char separatorOf(const std::vector<Line>& lines, const Assignments& assigned);
/// Takes off the row of column numbers and the column of row numbers that pandas writes.
std::vector<Line> withoutLabels(const std::vector<Line>& lines, char separator, Notes& skipped);

} // namespace mazewright
