#include "core/formats/text/guessed_legend.h"

#include "core/formats/text/grid.h"
#include "core/map/tiles.h"

#include <map>
#include <ranges>

namespace mazewright {

namespace {

/// Anything smaller has too few cells for their counts to mean something.
constexpr int SmallestGuessed = 5;

using Counts = std::map<Symbol, std::int64_t>;
using Custom = std::pair<std::u32string_view, int>;

/// Above zero for what is usually wall, and below for floor.
constexpr std::array<Custom, 7> WallCustoms{
    {{U"#█■▓", 3}, {U"%Xx*@", 2}, {U"1", 1}, {U"0Oo", -1}, {U"-_·□░", -2}, {U".", -3}, {U" ", -4}}};
/// Above zero for what is usually a start (player, mouse, robot), and below for an exit (goal, target,
/// destination, cheese).
constexpr std::array<Custom, 4> StartCustoms{
    {{U"Ss", 2}, {U"PpAaMmRr@", 1}, {U"GgFfTtDdCcXx$*!", -1}, {U"Ee", -2}}};

int customOf(Symbol symbol, std::span<const Custom> customs)
{
    const auto found = std::ranges::find_if(
        customs, [symbol](const Custom& custom) { return custom.first.find(symbol) != custom.first.npos; });
    return found == customs.end() ? 0 : found->second;
}

bool isDigit(Symbol symbol)
{
    return symbol >= U'0' && symbol <= U'9';
}

/// A separator, or what stands in for a field or for bad bytes, is no cell.
bool canBeACell(Symbol symbol)
{
    return std::u32string{U',', U';', U'\t', LongField, EmptyField, BadBytes}.find(symbol) ==
           std::u32string::npos;
}

void addCounts(Counts& counts, const MeasuredLine& line)
{
    for (const auto& [symbol, count] : line.tally) {
        counts[symbol] += count;
    }
}

std::optional<std::array<Symbol, 2>> twoCommonestIn(const Sheet& sheet)
{
    // Wall, floor, the two ends and a route. A line with more is a title, which must not outweigh a small
    // maze.
    constexpr std::size_t MostInARow = 5;
    Counts counts;
    for (const MeasuredLine& line : sheet.lines) {
        if (line.tally.size() <= MostInARow) {
            addCounts(counts, line);
        }
    }
    std::erase_if(counts, [](const auto& entry) { return !canBeACell(entry.first); });
    std::vector<std::pair<Symbol, std::int64_t>> top(counts.begin(), counts.end());
    std::ranges::stable_sort(top, std::greater(), &std::pair<Symbol, std::int64_t>::second);
    return top.size() > 1 && top[1].second >= SmallestGuessed
               ? std::optional(std::array{top[0].first, top[1].first})
               : std::nullopt;
}

class LegendGuesser {
public:
    LegendGuesser(const Sheet& sheet, std::array<Symbol, 2> commonest)
        : m_sheet(sheet), m_commonest(commonest)
    {
        // Which of the two is wall makes no difference to which lines are rows.
        m_grid = Grid::find(sheet, sheet.assigned.addedTo({{commonest[0]}, {commonest[1]}}));
        for (const MeasuredLine* row : m_grid.rows) {
            addCounts(m_counts, *row);
        }
    }

    std::optional<Legend> guess() const
    {
        if (std::min<std::int64_t>(std::ssize(m_grid.rows), m_grid.width - m_grid.indent) < SmallestGuessed) {
            return std::nullopt;
        }
        std::optional<Legend> legend = ofWallAndFloor();
        if (!legend) {
            return std::nullopt;
        }
        // Among blanks, dots are a route or something to pick up.
        if (legend->hasSpaceAsFloor() && !legend->meaningOf(U'.') && countOf(U'.') > 1) {
            legend->assign(U'.', symbols::Floor);
        }
        legend = m_sheet.assigned.addedTo(*legend);
        legend->isGuessed = true;
        return addEnds(*legend) ? legend : std::nullopt;
    }

private:
    std::int64_t countOf(Symbol symbol) const { return m_counts.contains(symbol) ? m_counts.at(symbol) : 0; }

    /// Whether it takes up three quarters of the top row and of the bottom one.
    bool isBorder(Symbol symbol) const
    {
        return std::ranges::all_of(std::array{m_grid.rows.front(), m_grid.rows.back()}, [&](const auto* row) {
            const auto entry = std::ranges::find(row->tally, symbol, &std::pair<Symbol, int>::first);
            return entry != row->tally.end() &&
                   4 * std::int64_t{entry->second} >= 3 * std::int64_t{row->width - row->indent};
        });
    }

    std::optional<Legend> ofWallAndFloor() const
    {
        auto [wall, floor] = m_commonest;
        if (std::min(wall, floor) == U'0' && std::max(wall, floor) == U'1') {
            return Legend{.walls = U"1", .floors = U"0", .kind = Legend::Kind::Matrix};
        }
        const auto wallness = [this](Symbol symbol) {
            // A border is wall, unless it is of dots or blanks with the usual obstacles inside.
            const int custom = customOf(symbol, WallCustoms);
            const std::optional<Symbol> assigned = m_sheet.assigned.meaningOf(symbol);
            return std::tuple(assigned ? (assigned == symbols::Wall ? 1 : -1) : 0,
                              symbol == U' '                   ? -1
                              : custom > 1 || isBorder(symbol) ? 1
                                                               : 0,
                              custom);
        };
        if (wallness(wall) < wallness(floor)) {
            std::swap(wall, floor);
        }
        // Strewn among dots, a piece may be a piece of a level that lacks its first line.
        if (isPiece(wall) && floor == symbols::Floor && !isBorder(wall)) {
            return std::nullopt;
        }
        // Digits have no custom: 1 is as often floor as wall.
        const bool isTold =
            isDigit(wall) && isDigit(floor) ? isBorder(wall) : wallness(wall) > wallness(floor);
        return isTold ? std::optional(Legend{{wall}, {floor}}) : std::nullopt;
    }

    /// Where the symbol stands, among the grid's cells.
    Cell placeOf(Symbol symbol) const
    {
        for (int row = 0; row < std::ssize(m_grid.rows); ++row) {
            Fields fields(m_grid.rows[row]->text, m_sheet.separator);
            for (int col = -m_grid.indent; const auto field = fields.next(); ++col) {
                if (field->symbol == symbol) {
                    return {row, col};
                }
            }
        }
        return {};
    }

    /// The start and the exit, in that order.
    std::optional<std::array<Symbol, 2>> endsOf(Symbol one, Symbol other) const
    {
        const int first = customOf(one, StartCustoms);
        const int second = customOf(other, StartCustoms);
        if (first != second && first * second <= 0) {
            return first > second ? std::array{one, other} : std::array{other, one};
        }
        if (isDigit(one) && isDigit(other)) {
            return std::array{std::min(one, other), std::max(one, other)};
        }
        // In the border they are its two openings, and go in reading order as those do.
        const Area inside =
            Area::of({static_cast<int>(m_grid.rows.size()), m_grid.width - m_grid.indent}).grown(-1);
        if (inside.contains(placeOf(one)) || inside.contains(placeOf(other))) {
            return std::nullopt;
        }
        return placeOf(one) < placeOf(other) ? std::array{one, other} : std::array{other, one};
    }

    /// False if what the legend does not know yet cannot be the ends.
    bool addEnds(Legend& legend) const
    {
        std::u32string rest;
        for (const auto& [symbol, count] : m_counts) {
            if (legend.meaningOf(symbol)) {
                continue;
            }
            if (count > 1 || !canBeACell(symbol) || symbol == U' ' || symbol == U'#' || symbol == U'.') {
                return false;
            }
            rest += symbol;
        }
        // Beside an S or an E, a stray in a native map is a typing mistake.
        if (countOf(symbols::Wall) > 0 && countOf(symbols::Floor) > countOf(U' ') &&
            (rest.size() < 2 || rest.find_first_of(U"SE") != rest.npos)) {
            return false;
        }
        if (rest.size() == 1) {
            const int custom = customOf(rest.front(), StartCustoms);
            std::u32string& group = custom > 0 ? legend.starts : legend.exits;
            const bool isWanted = custom != 0 && group.empty();
            group += rest;
            return isWanted;
        }
        if (rest.size() == 2 && legend.starts.empty() && legend.exits.empty()) {
            const auto ends = endsOf(rest[0], rest[1]);
            legend.starts = ends ? (*ends)[0] : rest[0];
            legend.exits = ends ? (*ends)[1] : rest[1];
            return ends.has_value();
        }
        return rest.empty();
    }

    const Sheet& m_sheet;
    std::array<Symbol, 2> m_commonest;
    Grid m_grid;
    Counts m_counts;
};

} // namespace

std::optional<Legend> guessLegend(const Sheet& sheet)
{
    const auto commonest = std::ssize(sheet.lines) < SmallestGuessed ? std::nullopt : twoCommonestIn(sheet);
    return commonest ? LegendGuesser(sheet, *commonest).guess() : std::nullopt;
}

} // namespace mazewright
