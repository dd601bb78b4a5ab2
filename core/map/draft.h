#pragma once

#include "core/map/cell.h"
#include "core/map/level_header.h"
#include "core/map/tiles.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright {

/// One immutable row of a draft. Copies share their cells.
class Row {
public:
    /// In `bytes()`, stands for any symbol that is no tile.
    static constexpr char StrayByte = '?';

    Row() : Row(std::string_view()) {}
    explicit Row(std::string_view utf8Text);
    explicit Row(std::u32string_view rowSymbols);

    int width() const { return static_cast<int>(m_cells->bytes.size()); }
    Symbol at(int col) const
    {
        return hasOnlyTiles() ? Symbol(m_cells->bytes[col]) : m_cells->codePoints[col];
    }
    /// It has only `# . S E`.
    bool isPlain() const { return m_cells->isPlain; }
    bool hasOnlyTiles() const { return m_cells->codePoints.empty(); }
    bool hasMarker() const { return m_cells->hasMarker; }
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
        return hasOnlyTiles() ? through(m_cells->bytes) : through(m_cells->codePoints);
    }

    bool operator==(const Row& other) const;

private:
    struct Cells {
        std::string bytes;
        std::u32string codePoints; // empty if the row has only tiles
        bool isPlain = true;
        // Each repaint looks for S and E, and should not read 25 million cells for that.
        bool hasMarker = bytes.find('S') != std::string::npos || bytes.find('E') != std::string::npos;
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
    /// The native format: a level's header, and then `rowsText`.
    std::string toText() const;
    /// Empty for a plain map.
    std::string headerText() const;
    /// Each row and an LF.
    std::string rowsText() const;

    /// Null for a plain map.
    const std::shared_ptr<const LevelHeader>& header() const { return m_header; }
    bool isLevel() const { return m_header != nullptr; }
    /// Whether the symbol has no meaning here. A piece has none in a plain map.
    bool isStray(Symbol symbol) const { return isLevel() ? tileOf(symbol) == nullptr : !isPlain(symbol); }
    bool hasPieces() const;
    /// Whether it has a piece that changes the board.
    bool changesBoard() const;
    Movement movement() const { return m_header ? m_header->movement() : Movement(); }
    /// Those of the movement, and with a chaser also waiting.
    ActionList actions() const;

    /// Other rows under the same header.
    Draft withRows(std::vector<Row> rows) const;
    /// The same rows as a level, or with no header as a plain map.
    Draft withHeader(std::optional<LevelHeader> header) const;
    /// A level with that movement. A draft that has it already stays as it is.
    Draft withMovement(const Movement& newMovement) const;
    /// A level with that value in a known field. An empty value removes the field, and leaves a plain map
    /// plain.
    Draft withField(std::string_view name, const std::string& value) const;
    /// A level stays as it is.
    Draft asLevel() const { return isLevel() ? *this : withHeader(LevelHeader()); }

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

    /// Calls `visit(Cell)` in reading order for every cell of `area` that holds a tile's symbol.
    template <typename Visitor>
    void forEach(Symbol symbol, Area area, Visitor visit) const
    {
        area = area.intersected(Area::of(extent()));
        for (int index = area.top; index < area.bottom && !area.isEmpty(); ++index) {
            if (isMarker(symbol) && !row(index).hasMarker()) {
                continue;
            }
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
        return withRows(std::move(result));
    }
    template <typename Change>
    Draft rewritten(Change change) const
    {
        return rewritten(0, extent().rows, change);
    }

    bool hasHeaderOf(const Draft& other) const
    {
        return m_header == other.m_header || (m_header && other.m_header && *m_header == *other.m_header);
    }
    bool operator==(const Draft& other) const { return m_rows == other.m_rows && hasHeaderOf(other); }

private:
    std::vector<Row> m_rows;
    int m_width = 0;
    std::shared_ptr<const LevelHeader> m_header;
};

} // namespace mazewright
