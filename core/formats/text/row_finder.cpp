#include "core/formats/text/row_finder.h"

#include "core/text/words.h"

#include <QRegularExpression>

#include <unordered_map>

namespace mazewright {
namespace {

using Lines = std::span<const GridLine>;

constexpr std::u32string_view LettersForEnds = U"SEGFTABsegftabP@$";

template <typename Predicate>
int commonWidthAmong(Lines lines, Predicate counts)
{
    std::unordered_map<int, int> linesOfWidth;
    for (const GridLine& line : lines) {
        linesOfWidth[line.width] += line.width > 0 && counts(line) ? 1 : 0;
    }
    const auto frequency = [&](const GridLine& line) { return linesOfWidth[line.width]; };
    return lines.empty() ? 0 : std::ranges::max_element(lines, {}, frequency)->width;
}

/// The two commonest symbols in lines that could be rows, which are wall and floor in any legend.
std::u32string commonestSymbolsIn(Lines lines)
{
    SymbolCounts counts;
    for (const GridLine& line : lines) {
        // A line of one symbol may only underline a title, so it counts for little.
        const bool isUniform = line.counts.size() == 1 && line.filled == line.width - line.indent;
        for (const auto& [symbol, count] :
             line.counts.size() <= MostSymbolsInARow ? line.counts : SymbolCounts()) {
            counts[symbol] += isUniform ? 1 : count;
        }
    }
    std::u32string commonest;
    for (const int least : {2, 3}) {
        const auto top = std::ranges::max_element(counts, {}, &SymbolCounts::value_type::second);
        if (top != counts.end() && top->second >= least) {
            commonest += top->first;
            counts.erase(top);
        }
    }
    return commonest;
}

class RowFinder {
public:
    RowFinder(const Grid& grid, std::u32string known) : m_known(std::move(known))
    {
        const std::u32string commonest = commonestSymbolsIn(grid.rows);
        m_known += commonest + U"#.SE";
        if (commonest.empty() || commonest.find_first_of(U"0123") != commonest.npos) {
            m_known += U"0123";
        } else if (commonest.find_first_of(U"-|") != commonest.npos) {
            m_known += U"+o-|";
        }
        // Empty fields are cells where no symbol is common enough to be the floor.
        const auto hasGaps = [this](const GridLine& line) {
            return !isText(line) && line.filled < line.width;
        };
        m_hasEmptyCells =
            grid.isTable() &&
            (isKnown(EmptyField) || (commonest.size() < 2 && std::ranges::any_of(grid.rows, hasGaps)));
    }

    bool hasEmptyCells() const { return m_hasEmptyCells; }

    /// Where empty fields are cells, a line of nothing but separators is a row.
    bool isBlank(const GridLine& line) const
    {
        return line.filled == 0 && !(m_hasEmptyCells && line.fullWidth > 1);
    }

    bool isDoubleSpaced(Lines lines) const
    {
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (isBlank(lines[index]) != (index % 2 == 1)) {
                return false;
            }
        }
        return lines.size() >= 5;
    }

    Lines rowsAmong(Lines lines) const
    {
        lines = withoutTitles(lines);
        // In a double-spaced grid, a line that stands apart is a row with a typing mistake.
        if (const Lines inner = withoutTitles(withoutLinesApart(lines));
            !isDoubleSpaced(lines) && !isDoubleSpaced(inner)) {
            lines = inner;
        }
        // Empty rows beyond a solid wall are only the margin of a spreadsheet.
        const Lines filled = withoutOuter(lines, [](const GridLine& line) { return line.filled == 0; });
        const auto isSolid = [](const GridLine& line) {
            return line.counts.size() == 1 && line.filled == line.fullWidth;
        };
        return !filled.empty() && isSolid(filled.front()) && isSolid(filled.back()) ? filled : lines;
    }

    /// That of the lines that look like rows, or else of all.
    int widthOf(Lines lines) const
    {
        const auto isRow = [this](const GridLine& line) { return line.filled > 0 && !isText(line); };
        return std::ranges::any_of(lines, isRow) ? commonWidthAmong(lines, isRow) : commonWidthOf(lines);
    }

    bool couldBeARow(const GridLine& line, int width) const
    {
        return line.width == width && knownIn(line) == line.width - line.indent;
    }

private:
    bool isKnown(Symbol symbol) const { return m_known.find(symbol) != m_known.npos; }

    std::int64_t knownIn(const GridLine& line) const
    {
        std::int64_t known = 0;
        for (const auto& [symbol, count] : line.counts) {
            known += isKnown(symbol) ? count : 0;
        }
        return known;
    }

    bool isText(const GridLine& line) const
    {
        const bool isLoneEnd =
            line.filled == 1 && LettersForEnds.find(line.counts.begin()->first) != std::u32string_view::npos;
        return 2 * knownIn(line) < line.filled && !isLoneEnd;
    }

    template <typename Predicate>
    Lines withoutOuter(Lines lines, Predicate isLeftOut) const
    {
        while (!lines.empty() && (isBlank(lines.front()) || isLeftOut(lines.front()))) {
            lines = lines.subspan(1);
        }
        while (!lines.empty() && (isBlank(lines.back()) || isLeftOut(lines.back()))) {
            lines = lines.first(lines.size() - 1);
        }
        return lines;
    }

    Lines withoutTitles(Lines lines) const
    {
        // If every line would be a title, none is.
        const bool hasRows = !withoutOuter(lines, std::bind_front(&RowFinder::isText, this)).empty();
        const int width = widthOf(lines);
        return withoutOuter(
            lines, [&](const GridLine& line) { return hasRows && isText(line) && line.width != width; });
    }

    /// Drops the outer paragraphs in which each line has a character that is no map symbol.
    Lines withoutLinesApart(Lines lines) const
    {
        struct Paragraph {
            std::size_t begin = 0;
            std::size_t end = 0;
            std::int64_t known = 0;
            bool isText = true;
        };
        const auto isStray = [this](const SymbolCounts::value_type& entry) {
            return !isKnown(entry.first) && LettersForEnds.find(entry.first) == std::u32string_view::npos;
        };
        std::vector<Paragraph> paragraphs;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (isBlank(lines[index])) {
                continue;
            }
            if (index == 0 || isBlank(lines[index - 1])) {
                paragraphs.push_back({index});
            }
            Paragraph& last = paragraphs.back();
            last.end = index + 1;
            last.known += knownIn(lines[index]);
            last.isText =
                last.isText && (isText(lines[index]) || std::ranges::any_of(lines[index].counts, isStray));
        }
        if (paragraphs.empty()) {
            return lines;
        }
        std::ranges::max_element(paragraphs, {}, &Paragraph::known)->isText = false;
        std::erase_if(paragraphs, [](const Paragraph& paragraph) { return paragraph.isText; });
        return lines.subspan(paragraphs.front().begin, paragraphs.back().end - paragraphs.front().begin);
    }

    std::u32string m_known;
    bool m_hasEmptyCells = false;
};

void setRows(Grid& grid, Lines lines, const RowFinder& finder)
{
    const bool isDoubleSpaced = finder.isDoubleSpaced(lines);
    grid.rows.clear();
    grid.width = finder.widthOf(lines);
    grid.indent = grid.width;
    for (const GridLine& line : lines) {
        grid.indent = line.filled > 0 ? std::min(grid.indent, line.indent) : grid.indent;
        if (!isDoubleSpaced || !finder.isBlank(line)) {
            grid.rows.push_back(line);
        }
    }
    if (finder.hasEmptyCells() && !lines.empty()) {
        grid.indent = 0;
        grid.width = std::ranges::max(lines, {}, &GridLine::fullWidth).fullWidth;
    }
    if (isDoubleSpaced) {
        grid.notes << notes::SkippedDoubleSpacing{};
    }
}

/// Takes the rows after the first line, if that gives their size.
bool setRowsAfterSizeLine(Grid& grid, Lines lines, const RowFinder& finder)
{
    constexpr std::size_t LongestSizeLine = 12'000; // a spreadsheet pads it with separators
    static const QRegularExpression Numbers(R"(^\s*+([0-9]{1,5})(?:[\s,;]++([0-9]{1,5}))?[\s,;]*+$)");
    const QRegularExpressionMatch match = Numbers.match(
        lines.size() < 2 ? QString() : toQString(lines.front().text.substr(0, LongestSizeLine)));
    if (!match.hasMatch()) {
        return false;
    }
    Grid after = grid;
    setRows(after, finder.rowsAmong(lines.subspan(1)), finder);
    const auto [rows, cols] = after.size();
    const int one = match.captured(1).toInt();
    const int other = match.captured(2).toInt();
    // With a blank between the cells, the line counts those and not the characters.
    const auto isWidth = [width = cols](int number) { return number == width || 2 * number - 1 == width; };
    // One number alone is the rows, or else the side of a square.
    const bool isPair = match.hasCaptured(2);
    const int promised = isPair ? (isWidth(other) ? one
                                   : isWidth(one) ? other
                                                  : 0)
                                : (one == rows || isWidth(one) ? one : 0);
    if (promised == 0 || (isPair && promised < rows) || finder.couldBeARow(lines.front(), after.width)) {
        return false;
    }
    grid = std::move(after);
    grid.promisedRows = promised > rows ? promised : 0;
    return true;
}

} // namespace

int commonWidthOf(std::span<const GridLine> lines)
{
    return commonWidthAmong(lines, [](const GridLine&) { return true; });
}

void keepOnlyRows(Grid& grid, std::u32string known)
{
    const RowFinder finder(grid, std::move(known));
    const std::vector<GridLine> lines = std::exchange(grid.rows, {});
    const Lines rows = finder.rowsAmong(lines);
    // A size line may be as common a width as the rows', and have them taken for footers.
    if (!setRowsAfterSizeLine(grid, lines, finder) && !setRowsAfterSizeLine(grid, rows, finder)) {
        setRows(grid, rows, finder);
    }
}

} // namespace mazewright
