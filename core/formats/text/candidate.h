#pragma once

#include "core/formats/read_map.h"
#include "core/formats/text/grid.h"

#include <span>

namespace mazewright {

/// One way to read a text. It is judged by its grid, and only the one that wins is read.
struct Candidate {
    std::shared_ptr<const Sheet> sheet;
    Grid grid;
    Legend legend;
    /// Whether a file with typing mistakes may be read this way, if nothing explains it.
    bool toleratesStrays = false;
    std::function<ReadResult(const Candidate&)> read;

    /// Whether the legend knows most of its characters.
    bool isPlausible() const { return grid.coverage.known > grid.coverage.unknown; }
    /// The lines of the file that it takes, blank ones between them too. The more, the fewer it skips.
    qsizetype span() const { return grid.rows.back()->place.line - grid.rows.front()->place.line; }
    std::int64_t cellCount() const { return std::ssize(grid.rows) * (grid.width - grid.indent); }
    /// What stands in its cells. It stops counting new ones at `limit`.
    FileSymbols symbols(std::size_t limit) const;
};

using Candidates = std::vector<Candidate>;

// The families, a file each. What they add holds views of the text.

/// A character or a field for each cell, under each of the legends that fits.
void addSymbolGrids(Candidates& candidates, Sheet sheet, std::span<const Legend> legends,
                    const ReadOptions& options);
void addThinWalls(Candidates& candidates, const std::vector<Line>& lines, const ReadOptions& options);
/// A sheet for each separator that the lines have, without a header row and an index column.
std::vector<Sheet> tablesIn(const std::vector<Line>& lines);

} // namespace mazewright
