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
    if (hasBothMarkers(candidate) && grid.holdsAnyOf(candidate.legend.walls) &&
        (grid.isExplained() || (isEven(grid) && grid.rows.size() > 1))) {
        return true;
    }
    const auto strays =
        std::ranges::count_if(present, [&](Symbol symbol) { return !candidate.legend.meaningOf(symbol); });
    // A comment in a box of hashes has three lines.
    return isEven(grid) && strays <= MostStrays && isAtLeast(grid, SmallestSide + (strays > 0 ? 1 : 0));
}

bool isGridOfSymbols(const Candidate& candidate)
{
    const Grid& grid = candidate.grid;
    const bool isTable = candidate.sheet->separator != separators::None;
    if (symbolsIn(grid).size() > MostSymbols || (isTable && !(isEven(grid) && isAtLeast(grid, 2)))) {
        return false;
    }
    const FileSymbols symbols = candidate.symbols(MostSymbols + 1);
    std::int64_t cells = 0;
    for (const FileSymbol& symbol : symbols) {
        cells += symbol.count;
    }
    return symbols.size() <= MostSymbols && cells >= 2 * std::ssize(symbols);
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
                         !typed.grid.holdsAnyOf(U" \t=({[\",;") &&
                         std::ranges::count(typed.grid.rows, typed.grid.width, &MeasuredLine::width) ==
                             std::ssize(typed.grid.rows);
    return isBlock ? &typed : nullptr;
}

bool isScrapOf(std::string_view text, const Candidate& candidate)
{
    constexpr int ManyLines = 3;
    const int around = linesAround(text, candidate, ManyLines);
    const bool isStrayList = candidate.sheet->source == Sheet::Source::Rows &&
                             !candidate.grid.isExplained() && !isAtLeast(candidate.grid, SmallestSide);
    const bool isNative = candidate.legend.kind == Legend::Kind::Native && hasBothMarkers(candidate);
    return (around == ManyLines || (around > 0 && isStrayList)) && !isNative && !standsOut(candidate);
}

} // namespace mazewright
