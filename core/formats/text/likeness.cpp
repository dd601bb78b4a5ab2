#include "core/formats/text/likeness.h"

#include <set>
#include <tuple>

namespace mazewright {

namespace {

constexpr int SmallestSide = 3;
constexpr std::size_t MostSymbols = 12;

/// Whether two in three of its rows are equally wide.
bool isEven(const Grid& grid)
{
    return 3 * std::ranges::count(grid.rows, grid.width, &MeasuredLine::width) >= 2 * std::ssize(grid.rows);
}

bool isRectangle(const Grid& grid)
{
    return std::ranges::count(grid.rows, grid.width, &MeasuredLine::width) == std::ssize(grid.rows);
}

bool isAtLeast(const Grid& grid, int side)
{
    return std::ranges::count(grid.rows, false, &MeasuredLine::isBlank) >= side &&
           grid.width - grid.indent >= side;
}

std::set<Symbol> symbolsIn(const Grid& grid)
{
    std::set<Symbol> present;
    for (const MeasuredLine* row : grid.rows) {
        for (const auto& [symbol, count] : row->tally) {
            present.insert(symbol);
        }
    }
    return present;
}

bool hasBothMarkers(const Candidate& candidate)
{
    return candidate.grid.holdsAnyOf(candidate.legend.starts) &&
           candidate.grid.holdsAnyOf(candidate.legend.exits);
}

/// The lines with text outside the candidate's, counted no further than `enough`.
int linesAround(std::string_view text, const Candidate& candidate, int enough)
{
    const std::string_view last = candidate.grid.rows.back()->text;
    const std::string_view before = text.substr(0, candidate.grid.rows.front()->text.data() - text.data());
    const std::string_view after = text.substr(last.data() + last.size() - text.data());
    int count = 0;
    for (std::string_view part :
         {before.substr(0, before.rfind('\n') + 1), after.substr(std::min(after.find('\n'), after.size()))}) {
        // A line of nothing but brackets belongs to the list.
        for (std::size_t at = 0;
             count < enough && (at = part.find_first_not_of("[]{}(),;` \t\n", at)) != part.npos;
             at = part.find('\n', at)) {
            ++count;
        }
    }
    return count;
}

} // namespace

bool standsOut(const Candidate& candidate)
{
    constexpr std::ptrdiff_t MostStrays = 5;
    const Grid& grid = candidate.grid;
    const std::set<Symbol> present = symbolsIn(grid);
    if (!candidate.isPlausible() || present.size() < 2) {
        return false;
    }
    const auto strays =
        std::ranges::count_if(present, [&](Symbol symbol) { return !candidate.legend.meaningOf(symbol); });
    // The 2 and 3 of a matrix are found in any list of numbers.
    const bool hasEnds = hasBothMarkers(candidate) && grid.holdsAnyOf(candidate.legend.walls);
    if (hasEnds && (grid.isExplained() || (candidate.legend.kind != Legend::Kind::Matrix &&
                                           strays <= MostStrays && isEven(grid) && grid.rows.size() > 1))) {
        return true;
    }
    // A comment in a box of hashes has three lines.
    return isEven(grid) && strays <= MostStrays && isAtLeast(grid, SmallestSide + (strays > 0 ? 1 : 0));
}

bool isGridOfSymbols(const Candidate& candidate)
{
    const Grid& grid = candidate.grid;
    const bool isTable = candidate.sheet->separator != separators::None;
    // Lines of numbers and commas are a table or nothing.
    const bool isUnpartedTable = !isTable && grid.holdsAnyOf(U",;") && grid.holdsAnyOf(U"0123456789");
    if (isUnpartedTable || symbolsIn(grid).size() > MostSymbols ||
        (isTable && !(isEven(grid) && isAtLeast(grid, 2)))) {
        return false;
    }
    const FileSymbols symbols = candidate.symbols(MostSymbols + 1);
    std::int64_t cells = 0;
    for (const FileSymbol& symbol : symbols) {
        cells += symbol.count;
    }
    return symbols.size() <= MostSymbols && cells >= 2 * std::ssize(symbols);
}

bool isLargeGridOfSymbols(const Candidate& candidate)
{
    constexpr int LargeSide = 5;
    constexpr std::size_t FewSymbols = 6;
    if (!isAtLeast(candidate.grid, LargeSide) || !isRectangle(candidate.grid)) {
        return false;
    }
    const FileSymbols symbols = candidate.symbols(FewSymbols + 1);
    // Wall and floor make up most of a maze.
    return symbols.size() > 1 && symbols.size() <= FewSymbols &&
           3 * (symbols[0].count + symbols[1].count) > 2 * candidate.cellCount();
}

const Candidate* likeliestGridAmong(const Candidates& candidates)
{
    const Candidate* best = nullptr;
    const auto merit = [](const Candidate& candidate) {
        // Space as floor pads the rows, which spares the user a list of ragged ones.
        const bool isTable = candidate.sheet->separator != separators::None;
        return std::tuple(isEven(candidate.grid) && isTable, candidate.sheet->source == Sheet::Source::Rows,
                          !isEven(candidate.grid) && candidate.legend.hasSpaceAsFloor());
    };
    std::set<std::pair<const Sheet*, bool>> tried;
    for (const Candidate& candidate : candidates) {
        if (tried.emplace(candidate.sheet.get(), candidate.legend.hasSpaceAsFloor()).second &&
            (!best || merit(candidate) > merit(*best)) && isGridOfSymbols(candidate)) {
            best = &candidate;
        }
    }
    if (best || candidates.empty()) {
        return best;
    }
    // Rows that are all equally wide and hold no words or code may have any number of symbols, as a level's
    // do.
    const Candidate& typed = candidates.front();
    const bool isBlock = typed.sheet->separator == separators::None &&
                         typed.sheet->source == Sheet::Source::Lines &&
                         !typed.grid.holdsAnyOf(U" \t=({[\",;") && isRectangle(typed.grid);
    return isBlock ? &typed : nullptr;
}

bool isScrapOf(std::string_view text, const Candidate& candidate)
{
    constexpr int ManyLines = 3;
    constexpr std::ptrdiff_t LongLine = 200;
    const Grid& grid = candidate.grid;
    const bool isList = candidate.sheet->source == Sheet::Source::Rows;
    const int around = linesAround(text, candidate, ManyLines);
    const std::ptrdiff_t bytesAround =
        std::ssize(trimmed(text)) -
        (grid.rows.back()->text.data() + grid.rows.back()->text.size() - grid.rows.front()->text.data());
    const bool isSmallAndOdd =
        (isList ? !grid.isExplained() : !candidate.isPlausible() || candidate.cellCount() == 1) &&
        !isAtLeast(grid, SmallestSide);
    const bool isSurrounded =
        around == ManyLines || (around > 0 && isSmallAndOdd) || (isList && bytesAround > LongLine);
    const bool isNative =
        candidate.legend.kind == Legend::Kind::Native && hasBothMarkers(candidate) && candidate.isPlausible();
    const bool isCoordinates = candidate.sheet->separator != separators::None && grid.width == 2 &&
                               !grid.isExplained() && grid.holdsAnyOf(U"456789") &&
                               std::ssize(grid.rows) > SmallestSide;
    return isCoordinates ||
           (isSurrounded && !isNative && !standsOut(candidate) && !isLargeGridOfSymbols(candidate));
}

} // namespace mazewright
