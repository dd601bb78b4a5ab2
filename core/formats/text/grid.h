#pragma once

#include "core/formats/read_map.h"
#include "core/formats/text/fields.h"

#include <map>

namespace mazewright {

using SymbolCounts = std::map<Symbol, std::int64_t>;

/// A line with its measures, in cells. A blank is a space, or an empty field in a table.
struct GridLine : Line {
    /// The blanks before the first other cell.
    int indent = 0;
    /// Up to the last cell that is not a blank.
    int width = 0;
    /// With the blanks after that.
    int fullWidth = 0;
    /// How many cells are not blanks, and which symbols they have.
    int filled = 0;
    SymbolCounts counts;
    /// The greatest common divisor of the distances between those cells.
    int spacing = 0;
};

/// The rows of a text and the symbols in their cells, before anything is known of what those mean. It holds
/// views of the text.
class Grid {
public:
    /// Of the rows of a list, each of which counts whole, with its blanks.
    static Grid ofList(const std::vector<Line>& lines, char separator);
    /// Finds what splits the lines into cells, and which of them are rows.
    static Grid among(const std::vector<Line>& lines, const ReadOptions& options);

    char separator = separators::None;
    std::vector<GridLine> rows;
    /// The blanks that all rows begin with, and the width that most of them have.
    int indent = 0;
    int width = 0;
    /// Characters a cell: 2 in `# S . #`.
    int stride = 1;
    /// Set if a line of numbers above it has its width, but more rows than it has.
    int promisedRows = 0;
    SymbolCounts counts;
    /// On how the rows came about.
    Notes notes;

    bool isTable() const { return separator != separators::None; }
    Symbol blank() const { return isTable() ? EmptyField : U' '; }
    Size size() const { return {static_cast<int>(rows.size()), (width - indent + stride - 1) / stride}; }
    std::int64_t countOf(std::u32string_view symbols) const;
    bool holdsAnyOf(std::u32string_view symbols) const { return countOf(symbols) > 0; }

    /// The symbols of a row's cells, from the column `first` up to `end`.
    std::u32string cellsOf(const GridLine& row, int first, int end) const;
    std::u32string cellsOf(const GridLine& row) const { return cellsOf(row, indent, endOf(row)); }
    /// An empty field at the end is a trailing separator, unless the row needs it to be as wide as the
    /// others.
    int endOf(const GridLine& row) const;

    /// LongField for a field of several characters that the text does not have.
    Symbol symbolFor(std::string_view field) const;
    /// As `--as` takes it.
    QString textOf(Symbol symbol) const;
    Legend withAssigned(Legend legend, const Assignments& assigned) const;
    FileSymbols symbolsUnder(const Legend& legend) const;

private:
    GridLine measured(const Line& line);
    void findStride();
    void countSymbols();

    /// Numbers are in their shortest form, so that -1.0 is -1.
    std::map<std::string, Symbol> m_longFields;
};

} // namespace mazewright
