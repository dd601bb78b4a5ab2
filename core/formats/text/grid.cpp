#include "core/formats/text/grid.h"

#include "core/formats/text/row_finder.h"
#include "core/formats/text/table.h"

#include <charconv>
#include <numeric>

namespace mazewright {
namespace {

// No map has this many. The rest are counted together, so that prose in any script stays cheap.
constexpr std::size_t MaxSymbolsInALine = 64;
constexpr std::size_t MaxLongFields = 10'000;

std::string shortestFormOf(std::string_view field)
{
    double number = 0;
    if (const auto [end, error] = std::from_chars(field.begin(), field.end(), number);
        error != std::errc() || end != field.end() || (field.starts_with('0') && !field.starts_with("0."))) {
        return std::string(field);
    }
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

} // namespace

Grid Grid::ofList(const std::vector<Line>& lines, char separator)
{
    Grid grid;
    grid.separator = separator;
    for (const Line& line : lines) {
        GridLine& row = grid.rows.emplace_back(grid.measured(line));
        row.indent = 0;
        row.width = row.fullWidth;
    }
    grid.width = commonWidthOf(grid.rows);
    grid.countSymbols();
    if (std::ranges::all_of(lines, [](const Line& line) { return !line.text.starts_with(' '); })) {
        grid.findStride();
    }
    return grid;
}

Grid Grid::among(const std::vector<Line>& lines, const ReadOptions& options)
{
    Assignments given = options.assigned;
    const Legend legend = options.legend.value_or(Legend());
    for (const Symbol symbol : legend.walls + legend.floors + legend.starts + legend.exits) {
        given.push_back({QString::fromUcs4(&symbol, 1)});
    }
    Grid grid;
    grid.separator = separatorOf(lines, given);
    if (grid.isTable()) {
        grid.notes << notes::ReadTable{static_cast<Symbol>(grid.separator)};
    }
    for (const Line& line : grid.isTable() ? withoutLabels(lines, grid.separator, grid.notes) : lines) {
        grid.rows.push_back(grid.measured(line));
    }
    std::u32string known;
    for (const Assignment& assignment : given) {
        known += grid.symbolFor(assignment.text.toStdString());
    }
    keepOnlyRows(grid, known);
    grid.countSymbols();
    grid.findStride();
    return grid;
}

GridLine Grid::measured(const Line& line)
{
    GridLine row{line};
    std::string_view text = line.text;
    if (!isTable()) {
        // Tabs around a row are layout, but spaces after it may be floor.
        row.fullWidth = static_cast<int>(std::min(text.find_first_not_of(BlankCharacters), text.size()));
        text = text.substr(0, text.find('\t', text.find_last_not_of(BlankCharacters) + 1));
        text.remove_prefix(std::min<std::size_t>(row.fullWidth, text.size()));
    }
    std::array<int, 128> ascii{};
    for (Fields fields(text, separator); const auto field = fields.next(); ++row.fullWidth) {
        Symbol symbol = field->symbol;
        if (symbol == blank()) {
            continue;
        }
        if (symbol == LongField && isTable() && m_longFields.size() < MaxLongFields) {
            const auto unused = static_cast<Symbol>(FirstLongField + m_longFields.size());
            symbol = m_longFields.try_emplace(shortestFormOf(field->text), unused).first->second;
        }
        if (symbol < ascii.size()) {
            ++ascii[symbol];
        } else {
            ++row.counts[row.counts.size() < MaxSymbolsInALine ? symbol : row.counts.rbegin()->first];
        }
        row.indent = row.filled == 0 ? row.fullWidth : row.indent;
        row.spacing = row.spacing == 1 ? 1 : std::gcd(row.spacing, row.fullWidth - row.indent);
        row.width = row.fullWidth + 1;
        ++row.filled;
    }
    for (Symbol symbol = 0; symbol < ascii.size(); ++symbol) {
        if (ascii[symbol] > 0) {
            row.counts[symbol] = ascii[symbol];
        }
    }
    return row;
}

void Grid::countSymbols()
{
    counts.clear();
    for (const GridLine& row : rows) {
        for (const auto& [symbol, count] : row.counts) {
            counts[symbol] += count;
        }
        if (const int blanks = (endOf(row) - indent + stride - 1) / stride - row.filled; blanks > 0) {
            counts[blank()] += blanks;
        }
    }
}

void Grid::findStride()
{
    int spacing = 0;
    for (const GridLine& row : rows) {
        spacing = std::gcd(spacing, std::gcd(row.spacing, row.filled > 0 ? row.indent - indent : 0));
    }
    if (isTable() || spacing < 2) {
        return;
    }
    // Where the blanks could also be floor, only every second column can be a gap.
    const bool isFull = std::ranges::all_of(rows, [&](const GridLine& row) {
        return row.filled > 2 && row.width - indent == (row.filled - 1) * spacing + 1;
    });
    if (isFull || (spacing % 2 == 0 && rows.size() > 1)) {
        stride = isFull ? spacing : 2;
        countSymbols();
    }
}

std::int64_t Grid::countOf(std::u32string_view symbols) const
{
    std::int64_t total = 0;
    for (const Symbol symbol : symbols) {
        total += counts.contains(symbol) ? counts.at(symbol) : 0;
    }
    return total;
}

int Grid::endOf(const GridLine& row) const
{
    return isTable() && row.filled > 0 ? std::max(row.width, std::min(row.fullWidth, width)) : row.width;
}

std::u32string Grid::cellsOf(const GridLine& row, int first, int end) const
{
    std::u32string cells;
    Fields fields(row.text, separator);
    for (int column = 0; column < std::min(end, row.fullWidth); ++column) {
        const Field field = fields.next().value_or(Field());
        if (column >= first && (stride == 1 || (column - first) % stride == 0)) {
            const bool isBlank = column < row.indent || column >= row.width;
            cells += isBlank ? blank() : field.symbol == LongField ? symbolFor(field.text) : field.symbol;
        }
    }
    return cells;
}

Symbol Grid::symbolFor(std::string_view field) const
{
    if (const Symbol symbol = symbolOf(field); symbol != LongField) {
        return symbol;
    }
    const auto found = m_longFields.find(shortestFormOf(field));
    return found == m_longFields.end() ? LongField : found->second;
}

QString Grid::textOf(Symbol symbol) const
{
    for (const auto& [text, fieldSymbol] : m_longFields) {
        if (fieldSymbol == symbol) {
            return QString::fromStdString(text);
        }
    }
    return isTable() && symbol == EmptyField ? QString() : QString::fromUcs4(&symbol, 1);
}

Legend Grid::withAssigned(Legend legend, const Assignments& assigned) const
{
    for (const auto& [text, meaning] : assigned) {
        if (const Symbol symbol = symbolFor(text.toStdString()); symbol != LongField || text.size() == 1) {
            legend.assign(symbol, meaning);
        }
    }
    return legend;
}

FileSymbols Grid::symbolsUnder(const Legend& legend) const
{
    constexpr std::size_t MaxListed = 40;
    std::vector<std::pair<Symbol, std::int64_t>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater(), &std::pair<Symbol, std::int64_t>::second);
    commonest.resize(std::min(commonest.size(), MaxListed));
    FileSymbols symbols;
    for (const auto& [symbol, count] : commonest) {
        symbols.push_back({textOf(symbol), count, legend.meaningOf(symbol)});
    }
    return symbols;
}

} // namespace mazewright
