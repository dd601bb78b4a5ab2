#pragma once

#include "core/formats/text/sheet.h"

namespace mazewright {

/// The lines of a sheet that are the map's rows under one legend.
struct Grid {
    std::vector<const MeasuredLine*> rows;
    /// That most of the rows have.
    int width = 0;
    /// That all rows with text have.
    int indent = 0;
    bool isDoubleSpaced = false;
    /// Set if a line of numbers above it has its width, but more rows than it has.
    int promisedRows = 0;
    Coverage coverage;

    /// Leaves out titles, footers, a line that gives the size, and the blank lines of double spacing. The
    /// sheet must outlive the grid.
    static Grid find(const Sheet& sheet, const Legend& legend);

    bool isExplained() const { return coverage.unknown == 0 && coverage.strayBlanks == 0; }
    bool holdsAnyOf(std::u32string_view wanted) const;
};

} // namespace mazewright
