#pragma once

#include "core/formats/text/legend_fit.h"

namespace mazewright {

// Text in which each row of the map is a line.

/// A grid in a text, with how it would be read.
struct FoundGrid {
    FoundGrid(Grid found, const ReadOptions& options);

    Grid grid;
    LegendFit fit;
    Likeness likeness = Likeness::None;

    /// The lines of the text that hold more than the grid and the brackets around it.
    qsizetype otherLinesIn(std::string_view text) const;
    /// Reads the grid, and notes the lines of the text that it skips.
    ReadResult readFrom(std::string_view text, const ReadOptions& options) const;
};

/// Nothing if the lines are no map, or only a fragment of a text that is about something else.
std::optional<FoundGrid> gridInLinesOf(std::string_view text, const ReadOptions& options);

/// Most files have only the native symbols, and need none of the counting.
Recognised readIfPlainlyNative(std::string_view text, const ReadOptions& options);
Recognised readMovingAi(std::string_view text, const ReadOptions& options);
Recognised readLinesAsGrid(std::string_view text, const ReadOptions& options);

} // namespace mazewright
