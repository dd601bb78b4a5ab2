#include "core/edit/edits.h"
#include "core/formats/markers.h"
#include "core/formats/text/candidate.h"
#include "core/formats/text/guessed_legend.h"
#include "core/formats/text/matrix.h"

#include <set>

namespace mazewright {
namespace {

class GridReader {
public:
    GridReader(const Candidate& candidate, const Legend& legend)
        : m_sheet(*candidate.sheet), m_grid(candidate.grid), m_legend(legend)
    {
        for (Symbol character = 0; character < m_ascii.size(); ++character) {
            m_ascii[character] = legend.translated(character);
        }
    }

    ReadResult read() &&
    {
        const bool isPadded = m_legend.hasSpaceAsFloor() && m_sheet.separator == separators::None;
        const int paddedWidth = isPadded ? widthWithFloor() : 0;
        if (isPadded && hasBlanksBetweenCells()) {
            m_stride = 2;
            m_map.notes << notes::ReadEverySecondCharacter{};
        }
        std::vector<Row> rows;
        std::vector<int> padded;
        for (const MeasuredLine* line : m_grid.rows) {
            const int width = (std::max(isPadded ? paddedWidth : widthOf(*line), m_grid.indent) -
                               m_grid.indent + m_stride - 1) /
                              m_stride;
            if (rows.size() == MaxSide || width > MaxSide) {
                return rows.size() == MaxSide ? tooManyRows(line->place.line) : tooManyColumns(line->place);
            }
            std::u32string cells = cellsOf(*line, width, m_stride);
            if (isPadded && std::ssize(cells) < width) {
                padded.push_back(static_cast<int>(rows.size()));
                cells.resize(width, symbols::Floor);
            }
            rows.emplace_back(cells);
        }
        m_map.draft = Draft(std::move(rows));
        if (!padded.empty()) {
            m_map.notes << notes::PaddedRows{padded};
        }
        noteAssumptions();
        m_map.placeOf = placesOfCells();
        return std::move(m_map);
    }

private:
    /// Whether every second column is blank from top to bottom, as in `# S   #`.
    bool hasBlanksBetweenCells() const
    {
        const auto isSpaced = [this](const MeasuredLine* line) {
            Fields fields(line->text, separators::None);
            for (int column = 0; column < line->width; ++column) {
                if (fields.next()->symbol != U' ' && (column - m_grid.indent) % 2 != 0) {
                    return false;
                }
            }
            return true;
        };
        return m_grid.rows.size() > 1 && m_grid.width - m_grid.indent >= 3 &&
               std::ranges::all_of(m_grid.rows, isSpaced);
    }

    /// An empty field at the end is a trailing separator, unless the row needs it to be as wide as the
    /// others.
    int widthOf(const MeasuredLine& line) const
    {
        return m_sheet.separator == separators::None || line.isBlank() ? line.width
                                                                       : std::max(line.width, m_grid.width);
    }

    static int widthWithSpaces(const MeasuredLine& line)
    {
        const std::string_view after = line.text.substr(line.text.find_last_not_of(BlankCharacters) + 1);
        return line.width + (line.isBlank() || line.tally.empty()
                                 ? 0
                                 : static_cast<int>(std::min(after.find('\t'), after.size())));
    }

    /// Where space is floor, only a right-hand edge without floor shows where the map ends.
    int widthWithFloor()
    {
        int textWidth = 0;
        int fullWidth = 0;
        for (const MeasuredLine* line : m_grid.rows) {
            textWidth = std::max(textWidth, line->width);
            fullWidth = std::max(fullWidth, m_sheet.source == Sheet::Source::Rows ? line->width
                                                                                  : widthWithSpaces(*line));
        }
        if (fullWidth == textWidth || textWidth - m_grid.indent > MaxSide) {
            return textWidth;
        }
        const bool isEdgeOpen = std::ranges::any_of(m_grid.rows, [&](const MeasuredLine* line) {
            return line->width < textWidth ||
                   cellsOf(*line, textWidth - m_grid.indent).ends_with(symbols::Floor);
        });
        using enum notes::BlankColumns::Fate;
        m_map.notes << notes::BlankColumns{isEdgeOpen ? KeptAtTheRight : DroppedAtTheRight,
                                           fullWidth - textWidth};
        return isEdgeOpen ? fullWidth : textWidth;
    }

    /// At most `width` of them.
    std::u32string cellsOf(const MeasuredLine& line, int width, int stride = 1) const
    {
        std::u32string cells;
        cells.reserve(width);
        std::string_view text = line.text.substr(std::min<std::size_t>(m_grid.indent, line.text.size()));
        if (m_sheet.separator == separators::None && m_sheet.source == Sheet::Source::Lines) {
            text = text.substr(0, text.find('\t', text.find_last_not_of(BlankCharacters) + 1));
        }
        for (Fields fields(text, m_sheet.separator); std::ssize(cells) < width;) {
            const std::optional<Field> field = fields.next();
            if (!field) {
                break;
            }
            cells += field->symbol < m_ascii.size() ? m_ascii[field->symbol]
                                                    : m_legend.translated(m_sheet.assigned.symbolOf(*field));
            if (stride > 1) {
                fields.next();
            }
        }
        return cells;
    }

    void noteAssumptions()
    {
        Notes assumed = m_sheet.notes;
        std::u32string present = m_sheet.symbols;
        const bool isIndentUneven = std::ranges::any_of(
            m_grid.rows, [this](const MeasuredLine* row) { return row->indent > m_grid.indent; });
        std::erase_if(present, [&](Symbol symbol) {
            return !m_legend.meaningOf(symbol) ||
                   !((symbol == U' ' && isIndentUneven) || m_grid.holdsAnyOf({&symbol, 1}));
        });
        if (const notes::ReadAssigned note = m_sheet.assigned.noteOn(present); !note.meanings.empty()) {
            assumed << note;
        }
        m_map.offersPieces = m_legend.piece && !m_legend.showsPiece && m_sheet.assigned.isEmpty() &&
                             present.find(m_legend.piece->first) != present.npos;
        // Of a matrix, another note tells which value is wall, and S and E need no word.
        const bool isMatrix = m_legend.kind == Legend::Kind::Matrix;
        std::erase_if(present, [&](Symbol symbol) {
            return m_sheet.assigned.meaningOf(symbol) || (isMatrix && !isMarker(*m_legend.meaningOf(symbol)));
        });
        if (const auto meanings = m_legend.meaningsAmong(present); !meanings.empty()) {
            assumed << notes::ReadWithLegend{meanings, m_legend.name, m_map.offersPieces, m_legend.isGuessed};
        }
        if (m_sheet.separator != separators::None &&
            (m_grid.holdsAnyOf({&LongField, 1}) ||
             (m_grid.holdsAnyOf({&EmptyField, 1}) && !m_legend.meaningOf(EmptyField)))) {
            assumed << notes::ShowsOddFields{};
        }
        if (m_grid.indent > 0) {
            assumed << notes::BlankColumns{notes::BlankColumns::Fate::DroppedAtTheLeft, m_grid.indent};
        }
        if (m_grid.isDoubleSpaced) {
            assumed << notes::SkippedDoubleSpacing{};
        }
        m_map.notes = assumed + m_map.notes;
        if (m_grid.promisedRows > 0) {
            m_map.cutShort = {.code = ProblemCode::CutShort,
                              .rows = m_map.draft.extent().rows,
                              .promisedRows = m_grid.promisedRows};
        }
    }

    std::function<FilePlace(Cell)> placesOfCells() const
    {
        std::vector<Line> rows;
        for (const MeasuredLine* line : m_grid.rows) {
            rows.push_back(line->from(m_grid.indent));
        }
        return [rows, separator = m_sheet.separator, stride = m_stride](Cell cell) {
            const Line& row = rows[cell.row];
            Fields fields(row.text, separator);
            std::optional<Field> field = fields.next();
            for (int col = 0; col < cell.col * stride && field; ++col) {
                field = fields.next();
            }
            return row.from(field ? field->offset : row.text.size()).place;
        };
    }

    const Sheet& m_sheet;
    const Grid& m_grid;
    const Legend& m_legend;
    std::array<Symbol, 128> m_ascii{};
    /// Characters a cell.
    int m_stride = 1;
    LoadedMap m_map;
};

/// The legend of a matrix with that value as wall, as far as the user has not said otherwise.
Legend withWall(Legend legend, int wall, const AssignedSymbols& assigned)
{
    legend.assign(U'0' + wall, symbols::Wall);
    legend.assign(U'1' - wall, symbols::Floor);
    return assigned.addedTo(std::move(legend));
}

ReadResult readMatrix(const Candidate& candidate, ReadOptions options)
{
    const AssignedSymbols& assigned = candidate.sheet->assigned;
    ReadResult map = GridReader(candidate, withWall(candidate.legend, 1, assigned)).read();
    if (!map) {
        return map;
    }
    // What is said of one value leaves the opposite to the other.
    for (const int value : {0, 1}) {
        if (const std::optional<Symbol> meaning = assigned.meaningOf(U'0' + value);
            meaning && !isMarker(*meaning)) {
            options.wall = options.wall.value_or(meaning == symbols::Wall ? value : 1 - value);
        }
    }
    const Draft withZeroAsWall =
        assigned.isEmpty() ? inverted(map->draft)
                           : GridReader(candidate, withWall(candidate.legend, 0, assigned)).read()->draft;
    return withWallsDecided(std::move(*map), withZeroAsWall, options);
}

ReadResult readGrid(const Candidate& candidate, const ReadOptions& options)
{
    Legend legend = candidate.legend;
    if (legend.kind == Legend::Kind::Matrix) {
        return readMatrix(candidate, options);
    }
    legend.showsPiece = legend.piece && options.hasPieces;
    ReadResult map = GridReader(candidate, legend).read();
    if (map && legend.showsPiece) {
        map->draft = map->draft.asLevel();
    }
    // A matrix is still one when the user has named all its values.
    const bool isNamedMatrix =
        !options.assigned.empty() && candidate.grid.isExplained() && candidate.grid.holdsAnyOf(U"01");
    if (map && (legend.kind == Legend::Kind::WithImpliedMarkers || isNamedMatrix)) {
        implyMarkers(*map);
    }
    return map;
}

/// Whether the sheet has the legend's wall and floor, and no native one beside them. Then no stray can be a
/// typing mistake that only looks like this legend.
bool replacesNative(const Sheet& sheet, const Legend& legend)
{
    const auto holds = [&](std::u32string_view group) {
        return sheet.symbols.find_first_of(group) != sheet.symbols.npos;
    };
    const bool isLetterAmongHashes =
        legend.meaningOf(symbols::Wall) && !legend.hasSpaceAsFloor() && !legend.meaningOf(symbols::Floor);
    return legend.kind == Legend::Kind::Characters && !isLetterAmongHashes && holds(legend.walls) &&
           holds(legend.floors) && (legend.meaningOf(symbols::Wall) || !holds(U"#")) &&
           (legend.meaningOf(symbols::Floor) || !holds(U"."));
}

} // namespace

void addSymbolGrids(Candidates& candidates, Sheet sheet, std::span<const Legend> legends,
                    const ReadOptions& options)
{
    sheet.assign(AssignedSymbols(options.assigned));
    const auto shared = std::make_shared<const Sheet>(std::move(sheet));
    // Legends that differ only in characters which the file lacks would all read it alike.
    std::set<std::u32string> tried;
    const auto read = [options](const Candidate& chosen) { return readGrid(chosen, options); };
    const std::optional<Legend> guessed = legends.size() > 1 ? guessLegend(*shared) : std::nullopt;
    std::int64_t mostKnown = 0;
    std::int64_t mostExplained = 0;
    for (const Legend& legend : legends) {
        // A matrix that is walled in with 2 does not have dozens of starts.
        if (guessed && legend.kind == Legend::Kind::Matrix &&
            isMarker(legend.meaningOf(guessed->walls.front()).value_or(symbols::Wall))) {
            continue;
        }
        std::u32string meanings;
        for (const Symbol symbol : shared->symbols) {
            meanings += legend.meaningOf(symbol).value_or(U'?');
        }
        const bool hasBothMarkers =
            meanings.find(symbols::Start) != meanings.npos && meanings.find(symbols::Exit) != meanings.npos;
        if ((legend.needsBothMarkers && !hasBothMarkers) || !tried.insert(meanings).second) {
            continue;
        }
        Grid grid = Grid::find(*shared, legend);
        if (grid.rows.empty() ||
            (legend.needsBothMarkers && !(grid.holdsAnyOf(legend.starts) && grid.holdsAnyOf(legend.exits)))) {
            continue;
        }
        const bool isGuess = legends.size() > 1 && legend.kind != Legend::Kind::Native &&
                             legend.kind != Legend::Kind::Matrix && !replacesNative(*shared, legend);
        mostKnown = std::max(mostKnown, grid.coverage.known);
        mostExplained = std::max(mostExplained, grid.isExplained() ? grid.coverage.known : 0);
        candidates.push_back({shared, std::move(grid), legend, !isGuess, read});
    }
    // A guess must explain more than any known legend does, and pass over nothing that one of them knows.
    if (guessed) {
        if (Grid grid = Grid::find(*shared, *guessed);
            grid.isExplained() && grid.coverage.known > mostExplained && grid.coverage.known >= mostKnown) {
            candidates.push_back({shared, std::move(grid), *guessed, false, read});
        }
    }
}

} // namespace mazewright
