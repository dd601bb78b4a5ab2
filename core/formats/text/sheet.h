#pragma once

#include "core/formats/text/assigned.h"
#include "core/formats/text/fields.h"
#include "core/text/note.h"

namespace mazewright {

/// A line with the counts from which any legend can judge it, without reading it again.
struct MeasuredLine : Line {
    /// Up to the last cell that is not blank or empty.
    int width = 0;
    /// The blanks before the first character.
    int indent = 0;
    /// For each symbol between those, the characters that it takes up.
    std::vector<std::pair<Symbol, int>> tally;

    bool isBlank() const { return width == 0; }
};

/// Lines that are parted into cells in one way.
struct Sheet {
    enum class Source {
        /// Lines of the file, among which the grid has yet to be found.
        Lines,
        /// Rows of a list, each of which counts whole, its blanks too.
        Rows,
    };

    Sheet(const std::vector<Line>& given, char cellSeparator, Source lineSource = Source::Lines);

    /// Counts again, with the fields that the user has given a meaning told apart.
    void assign(const AssignedSymbols& given);

    std::vector<MeasuredLine> lines;
    char separator;
    Source source;
    /// Each symbol that occurs.
    std::u32string symbols;
    /// On how the lines came about.
    Notes notes;
    AssignedSymbols assigned;

private:
    void measure();
};

/// How many characters a legend knows, and how many it does not.
struct Coverage {
    std::int64_t known = 0;
    std::int64_t unknown = 0;
    /// Blanks between the cells of a line that the legend does not know. They are in neither of the above.
    std::int64_t strayBlanks = 0;

    static Coverage of(const MeasuredLine& line, const Legend& legend);
};

} // namespace mazewright
