#pragma once

#include "core/formats/read_map.h"
#include "core/formats/text/grid.h"

#include <span>

namespace mazewright {

/// One way to read a text. It is judged by its grid, and only the one that wins is read.
struct Candidate {
    std::shared_ptr<const Sheet> sheet;
    Grid grid;
    /// Whether a file with typing mistakes may be read this way, if nothing explains it.
    bool toleratesStrays = false;
    std::function<ReadResult(const Candidate&)> read;
};

using Candidates = std::vector<Candidate>;

// The families, a file each. What they add holds views of the text.

/// A character or a field for each cell, under each of the legends that fits.
void addSymbolGrids(Candidates& candidates, Sheet sheet, std::span<const Legend> legends,
                    const ReadOptions& options);
void addThinWalls(Candidates& candidates, const std::vector<Line>& lines);
/// A sheet for each separator that the lines have, without a header row and an index column.
std::vector<Sheet> tablesIn(const std::vector<Line>& lines);
/// The largest list of lists and the largest list of strings in source code or JSON.
Result<std::vector<Sheet>, ReadError> listsIn(const Line& text);

} // namespace mazewright
