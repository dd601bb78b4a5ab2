#pragma once

#include "core/map/cell.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright {

/// What stands in a cell: any Unicode code point. All but the four below are strays.
using Symbol = char32_t;

namespace symbols {
constexpr Symbol Wall = U'#';
constexpr Symbol Floor = U'.';
constexpr Symbol Start = U'S';
constexpr Symbol Exit = U'E';
} // namespace symbols

constexpr bool isMarker(Symbol symbol)
{
    return symbol == symbols::Start || symbol == symbols::Exit;
}

constexpr bool isOpen(Symbol symbol)
{
    return symbol == symbols::Floor || isMarker(symbol);
}

constexpr bool isStray(Symbol symbol)
{
    return symbol != symbols::Wall && !isOpen(symbol);
}

/// One immutable row of a draft. Copies share their cells.
class Row {
public:
    /// Stands for any stray in `bytes()`.
    static constexpr char StrayByte = '?';

    Row() : Row(std::string_view()) {}
    explicit Row(std::string_view utf8Text);
    explicit Row(std::u32string_view rowSymbols);

    int width() const { return static_cast<int>(m_cells->bytes.size()); }
    Symbol at(int col) const { return hasStrays() ? m_cells->codePoints[col] : Symbol(m_cells->bytes[col]); }
    bool hasStrays() const { return !m_cells->codePoints.empty(); }
    /// A byte a cell, for loops over many cells.
    std::string_view bytes() const { return m_cells->bytes; }
    std::u32string symbols() const;
    std::string toUtf8() const;

    /// Calls `change` on a string of the cells, into which it may write any tile's symbol. It is a string of
    /// bytes unless the row has other symbols. If nothing changes, the result shares this row's cells.
    template <typename Change>
    Row rewritten(Change change) const
    {
        const auto through = [&](auto cells) {
            change(cells);
            const Row result(cells);
            return result == *this ? *this : result;
        };
        return hasStrays() ? through(m_cells->codePoints) : through(m_cells->bytes);
    }

    bool operator==(const Row& other) const;

private:
    struct Cells {
        std::string bytes;
        std::u32string codePoints; // empty unless the row has strays
    };
    std::shared_ptr<const Cells> m_cells;
};

/// Whatever was typed or painted, ragged rows and strays included. A copy shares its rows, so it is a
/// cheap snapshot that another thread may read.
class Draft {
public:
    Draft() = default;
    explicit Draft(std::vector<Row> rows);

    /// Takes UTF-8 text exactly as it is. Each LF ends a row, and the last one may be missing.
    static Draft fromText(std::string_view text);
    /// The native format: each row and an LF.
    std::string toText() const;

    const std::vector<Row>& rows() const { return m_rows; }
    const Row& row(int index) const { return m_rows[index]; }
    /// The number of rows, and the width of the widest.
    Size extent() const { return {static_cast<int>(m_rows.size()), m_width}; }
    /// Nothing outside the draft, or past the end of a short row.
    std::optional<Symbol> at(Cell cell) const
    {
        if (!extent().contains(cell) || cell.col >= row(cell.row).width()) {
            return std::nullopt;
        }
        return row(cell.row).at(cell.col);
    }

    /// Calls `visit(Cell)` in reading order for every cell of `area` that holds one of the four map symbols.
    template <typename Visitor>
    void forEach(Symbol symbol, Area area, Visitor visit) const
    {
        area = area.intersected(Area::of(extent()));
        for (int index = area.top; index < area.bottom && !area.isEmpty(); ++index) {
            const std::string_view bytes = row(index).bytes().substr(0, area.right);
            const auto byte = static_cast<char>(symbol);
            for (auto col = bytes.find(byte, area.left); col != bytes.npos; col = bytes.find(byte, col + 1)) {
                visit(Cell{index, static_cast<int>(col)});
            }
        }
    }

    /// Calls `change(row, cells)` as `Row::rewritten` does, for the rows from `first` up to `end` that exist.
    template <typename Change>
    Draft rewritten(int first, int end, Change change) const
    {
        std::vector<Row> result = m_rows;
        for (int index = std::max(first, 0); index < std::min(end, extent().rows); ++index) {
            result[index] = row(index).rewritten([&](auto& cells) { change(index, cells); });
        }
        return Draft(std::move(result));
    }
    template <typename Change>
    Draft rewritten(Change change) const
    {
        return rewritten(0, extent().rows, change);
    }

    bool operator==(const Draft&) const = default;

private:
    std::vector<Row> m_rows;
    int m_width = 0;
};

} // namespace mazewright
