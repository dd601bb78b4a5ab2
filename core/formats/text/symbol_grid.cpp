#include "core/formats/text/symbol_grid.h"

#include "core/formats/markers.h"
#include "core/formats/text/matrix.h"
#include "core/formats/text/thin_walls.h"
#include "core/text/words.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct SymbolGrid {
    Q_DECLARE_TR_FUNCTIONS(SymbolGrid)
};

/// Where blanks are floor, those at the end of a row count. Spaces beyond an edge without floor do not.
int paddedEndOf(const Grid& grid, const Legend& legend, Notes& assumed)
{
    int textEnd = 0;
    int fullEnd = 0;
    for (const GridLine& row : grid.rows) {
        textEnd = std::max(textEnd, row.width);
        fullEnd = std::max(fullEnd, row.filled > 0 || grid.isTable() ? row.fullWidth : row.width);
    }
    if (grid.isTable() || fullEnd == textEnd || textEnd - grid.indent > MaxSide) {
        return grid.isTable() ? fullEnd : textEnd;
    }
    const bool isEdgeOpen = std::ranges::any_of(grid.rows, [&](const GridLine& row) {
        return row.width < textEnd || legend.meaningOf(grid.cellsOf(row).back()) == symbols::Floor;
    });
    using enum notes::BlankColumns::Fate;
    assumed << notes::BlankColumns{isEdgeOpen ? KeptAtTheRight : DroppedAtTheRight, fullEnd - textEnd};
    return isEdgeOpen ? fullEnd : textEnd;
}

ReadResult readCells(const Grid& grid, const Legend& legend)
{
    LoadedMap map;
    const bool isBlankFloor = legend.meaningOf(grid.blank()) == symbols::Floor;
    // If no row of a table ends in an empty field, a short one is a typing mistake, and padding could open a
    // wall.
    const auto endsInABlank = [](const GridLine& row) { return row.width < row.fullWidth; };
    const bool isPadded = isBlankFloor && (!grid.isTable() || std::ranges::any_of(grid.rows, endsInABlank));
    const int paddedEnd = isPadded ? paddedEndOf(grid, legend, map.notes) : 0;
    const int first = isBlankFloor && grid.isTable() ? 0 : grid.indent;
    std::array<Symbol, 128> ascii{};
    for (Symbol character = 0; character < ascii.size(); ++character) {
        ascii[character] = legend.translated(character);
    }
    std::vector<Row> rows;
    std::vector<int> padded;
    for (const GridLine& line : grid.rows) {
        const int end = std::max(isPadded ? paddedEnd : grid.endOf(line), first);
        const int width = (end - first + grid.stride - 1) / grid.stride;
        if (rows.size() == MaxSide || width > MaxSide) {
            return rows.size() == MaxSide ? tooManyRows(line.place.line) : tooManyColumns(line.place);
        }
        std::u32string cells = grid.cellsOf(line, first, end);
        for (Symbol& cell : cells) {
            cell = cell < ascii.size() ? ascii[cell] : legend.translated(cell);
        }
        if (std::ssize(cells) < width) {
            padded.push_back(static_cast<int>(rows.size()));
            cells.resize(width, symbols::Floor);
        }
        rows.emplace_back(cells);
    }
    map.draft = Draft(std::move(rows));
    if (first > 0) {
        map.notes << notes::BlankColumns{notes::BlankColumns::Fate::DroppedAtTheLeft, first};
    }
    if (grid.stride > 1) {
        map.notes << notes::ReadEverySecondCharacter{};
    }
    if (!padded.empty()) {
        map.notes << notes::PaddedRows{padded};
    }
    map.placeOf = [lines = std::vector<Line>(grid.rows.begin(), grid.rows.end()), separator = grid.separator,
                   first, stride = grid.stride](Cell cell) {
        const Line& line = lines[cell.row];
        Fields fields(line.text, separator);
        std::optional<Field> field = fields.next();
        for (int column = 0; column < first + cell.col * stride && field; ++column) {
            field = fields.next();
        }
        return line.from(field ? field->offset : line.text.size()).place;
    };
    return map;
}

/// Sets the legend's wall and floor to the values that they turn out to be.
ReadResult readMatrix(const Grid& grid, Legend& legend, const ReadOptions& options)
{
    ReadResult map = readCells(grid, legend);
    if (!map) {
        return map;
    }
    const auto [wall, doubt] = wallValueOf(grid, map->draft, options);
    // A map with a mistake is not valid whichever value is wall, and the mistake is what the user must hear
    // of.
    const bool hasMistakes = std::ranges::any_of(map->draft.rows(), [&](const Row& row) {
        return !row.isPlain() || row.width() != map->draft.extent().cols;
    });
    if (!doubt.isEmpty() && !hasMistakes) {
        return ReadError{
            .code = ReadError::Code::Ambiguous, .cause = doubt, .readings = {{wall}, {1 - wall}}};
    }
    if (wall == 0) {
        legend.assign(U'0', symbols::Wall);
        legend.assign(U'1', symbols::Floor);
        legend = grid.withAssigned(legend, options.assigned);
        map = readCells(grid, legend);
    }
    map->wall = wall;
    map->notes << notes::TookAsWall{wall};
    return map;
}

Notes notesOnSymbols(const Grid& grid, const Legend& legend, const Assignments& assignments)
{
    const Legend given = grid.withAssigned({}, assignments);
    notes::ReadAssigned assigned;
    notes::ReadWithLegend inLegend{.name = legend.name, .isFromBorder = legend.isFromBorder};
    bool hasOddFields = false;
    for (const Symbol symbol : legend.walls + legend.floors + legend.starts + legend.exits) {
        const Symbol meaning = legend.translated(symbol);
        if (meaning == symbol || !grid.counts.contains(symbol)) {
            continue;
        }
        if (given.meaningOf(symbol)) {
            assigned.meanings.emplace_back(grid.textOf(symbol), meaning);
        } else if (legend.kind != Legend::Kind::Matrix ||
                   isMarker(meaning)) { // another note tells of 0 and 1
            inLegend.meanings.emplace_back(grid.textOf(symbol), meaning);
            inLegend.offersPieces = inLegend.offersPieces ||
                                    (legend.piece && !legend.showsPiece && symbol == legend.piece->first);
        }
    }
    for (const auto& [symbol, count] : grid.counts) {
        hasOddFields =
            hasOddFields || legend.translated(symbol) == LongField || legend.translated(symbol) == EmptyField;
    }
    Notes all;
    if (!assigned.meanings.empty()) {
        all << assigned;
    }
    if (!inLegend.meanings.empty()) {
        all << inLegend;
    }
    if (hasOddFields && grid.isTable()) {
        all << notes::ShowsOddFields{};
    }
    return all;
}

ReadError tooManyGems(const Grid& grid, Symbol gem)
{
    return {
        .code = ReadError::Code::Ambiguous,
        .cause = SymbolGrid::tr(
            "its %n collectible(s) are more than a level can have as gems, and as floor they are not checked",
            nullptr, grid.counts.at(gem)),
        .readings = {{.assigned = {{grid.textOf(gem), symbols::Floor}}}}};
}

} // namespace

ReadResult readGrid(const Grid& grid, const LegendFit& fit, const ReadOptions& options)
{
    using enum Legend::Kind;
    if (fit.question) {
        return *fit.question;
    }
    Legend legend = fit.legend;
    const bool hasPiece = legend.piece && grid.counts.contains(legend.piece->first);
    legend.showsPiece = legend.piece && (options.hasPieces || (legend.showsPiece && hasPiece));
    ReadResult map = legend.kind == Drawing                ? readDrawing(grid, legend)
                     : legend.kind == Legend::Kind::Matrix ? readMatrix(grid, legend, options)
                                                           : readCells(grid, legend);
    if (!map) {
        return map;
    }
    if (legend.showsPiece) {
        map->draft = map->draft.asLevel();
        if (!options.hasPieces && stateCountOf(map->draft) > MaxStates) {
            return tooManyGems(grid, legend.piece->first);
        }
    }
    const Notes onSymbols = legend.kind == Drawing ? Notes() : notesOnSymbols(grid, legend, options.assigned);
    map->notes = grid.notes + onSymbols + map->notes;
    map->mayOverwrite = map->notes.isEmpty();
    map->offersPieces = hasPiece && !legend.showsPiece;
    map->wantsLegend = fit.unknown > 0;
    map->isForeign = legend.kind != Native || !map->mayOverwrite || !fit.isPlausible() ||
                     (2 * fit.unknown > fit.known && !grid.holdsAnyOf(U"#"));
    if (map->wantsLegend || map->wall || !onSymbols.isEmpty() || !options.assigned.empty()) {
        map->symbols = grid.symbolsUnder(legend);
    }
    if (grid.promisedRows > 0) {
        map->cutShort = {
            .code = ProblemCode::CutShort, .rows = grid.size().rows, .promisedRows = grid.promisedRows};
    }
    // A matrix is still one when the user has named all its values.
    const bool isNamedMatrix = !options.assigned.empty() && !map->wantsLegend && grid.holdsAnyOf(U"01");
    if (legend.kind == Legend::Kind::Matrix || legend.kind == WithImpliedMarkers || isNamedMatrix) {
        implyMarkers(*map);
    } else if (!map->mayOverwrite && !map->wantsLegend) {
        markOpenings(*map);
    }
    return map;
}

} // namespace mazewright
