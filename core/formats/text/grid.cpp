#include "core/formats/text/grid.h"

#include "core/text/words.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <span>
#include <unordered_map>

namespace mazewright {
namespace {

using Lines = std::span<const MeasuredLine>;

bool isDoubleSpaced(Lines lines)
{
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].isBlank() != (index % 2 == 1)) {
            return false;
        }
    }
    return lines.size() >= 5;
}

template <typename Predicate>
Lines withoutOuter(Lines lines, Predicate isLeftOut)
{
    while (!lines.empty() && (lines.front().isBlank() || isLeftOut(lines.front()))) {
        lines = lines.subspan(1);
    }
    while (!lines.empty() && (lines.back().isBlank() || isLeftOut(lines.back()))) {
        lines = lines.first(lines.size() - 1);
    }
    return lines;
}

class GridFinder {
public:
    GridFinder(const Sheet& sheet, const Legend& legend) : m_sheet(sheet), m_legend(legend)
    {
        for (const MeasuredLine& line : sheet.lines) {
            m_coverage.push_back(Coverage::of(line, legend));
        }
    }

    Lines rowsAmong(Lines lines) const
    {
        lines = withoutTitles(lines);
        if (!isDoubleSpaced(lines)) {
            // In a double-spaced grid, a line that stands apart is a row with a typing mistake.
            if (const Lines inner = withoutTitles(withoutLinesApart(lines)); !isDoubleSpaced(inner)) {
                lines = inner;
            }
        }
        return lines;
    }

    /// The grid after a line that gives its size, if there is one at the top of `rows`.
    std::optional<Grid> afterSizeLine(Lines rows) const
    {
        constexpr std::size_t LongestSizeLine = 40;
        static const QRegularExpression Numbers(R"(^\s*([0-9]+)(?:[\s,;]+([0-9]+))?[\s,;]*$)");
        if (rows.size() < 2 ||
            trimmed(rows.front().text.substr(0, rows.front().text.find_last_not_of(",;") + 1)).size() >
                LongestSizeLine) {
            return std::nullopt;
        }
        const QRegularExpressionMatch match = Numbers.match(toQString(rows.front().text));
        if (!match.hasMatch()) {
            return std::nullopt;
        }
        Grid grid = gridOf(rowsAmong(rows.subspan(1)));
        const Coverage& first = coverageOf(rows.front());
        if (rows.front().width == grid.width && first.unknown + first.strayBlanks == 0) {
            return std::nullopt; // it could be a row
        }
        const std::pair<int, int> size(static_cast<int>(grid.rows.size()), grid.width - grid.indent);
        const int one = match.captured(1).toInt();
        const int other = match.captured(2).toInt();
        // One number alone is the rows, or else the side of a square.
        const bool isPair = match.hasCaptured(2);
        const int promised = !isPair                ? (one == size.first || one == size.second ? one : 0)
                             : other == size.second ? one
                             : one == size.second   ? other
                                                    : 0;
        grid.promisedRows = promised > size.first ? promised : 0;
        return promised >= size.first || (!isPair && promised > 0) ? std::optional(grid) : std::nullopt;
    }

    Grid gridOf(Lines lines) const
    {
        Grid grid{.width = commonWidth(lines),
                  .isDoubleSpaced = m_sheet.source == Sheet::Source::Lines && isDoubleSpaced(lines)};
        grid.indent = lines.empty() ? 0 : lines.front().indent;
        for (const MeasuredLine& line : lines) {
            if (!line.isBlank()) {
                grid.indent = std::min(grid.indent, line.indent);
            }
        }
        for (const MeasuredLine& line : lines) {
            if (!grid.isDoubleSpaced || !line.isBlank()) {
                grid.rows.push_back(&line);
            }
            grid.coverage.known += coverageOf(line).known;
            grid.coverage.unknown += coverageOf(line).unknown;
            grid.coverage.strayBlanks +=
                coverageOf(line).strayBlanks +
                (m_legend.meaningOf(U' ') ? 0 : std::max(line.indent - grid.indent, 0));
        }
        return grid;
    }

private:
    const Coverage& coverageOf(const MeasuredLine& line) const
    {
        return m_coverage[&line - m_sheet.lines.data()];
    }

    bool isForeign(const MeasuredLine& line) const
    {
        return coverageOf(line).unknown > coverageOf(line).known;
    }

    /// Of the lines that look like rows, or else of all. On a tie, the width met first.
    int commonWidth(Lines lines) const
    {
        const bool hasRows = std::ranges::any_of(
            lines, [this](const MeasuredLine& line) { return !line.isBlank() && !isForeign(line); });
        std::unordered_map<int, int> counts;
        for (const MeasuredLine& line : lines) {
            counts[line.width] += !line.isBlank() && !(hasRows && isForeign(line)) ? 1 : 0;
        }
        return lines.empty() ? 0 : std::ranges::max_element(lines, {}, [&](const MeasuredLine& line) {
                                       return counts[line.width];
                                   })->width;
    }

    Lines withoutTitles(Lines lines) const
    {
        const auto isAnyText = [this](const MeasuredLine& line) { return isForeign(line); };
        if (withoutOuter(lines, isAnyText).empty()) { // if every line would be a title, none is
            return withoutOuter(lines, [](const MeasuredLine&) { return false; });
        }
        const int width = commonWidth(lines);
        return withoutOuter(lines,
                            [&](const MeasuredLine& line) { return isForeign(line) && line.width != width; });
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
        std::vector<Paragraph> paragraphs;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (lines[index].isBlank()) {
                continue;
            }
            if (index == 0 || lines[index - 1].isBlank()) {
                paragraphs.push_back({index});
            }
            const Coverage& coverage = coverageOf(lines[index]);
            Paragraph& last = paragraphs.back();
            last = {last.begin, index + 1, last.known + coverage.known,
                    last.isText && coverage.unknown + coverage.strayBlanks > 0};
        }
        if (paragraphs.empty()) {
            return lines;
        }
        std::ranges::max_element(paragraphs, {}, &Paragraph::known)->isText = false;
        const auto isRows = [](const Paragraph& paragraph) { return !paragraph.isText; };
        const std::size_t begin = std::ranges::find_if(paragraphs, isRows)->begin;
        return lines.subspan(begin,
                             std::find_if(paragraphs.rbegin(), paragraphs.rend(), isRows)->end - begin);
    }

    const Sheet& m_sheet;
    const Legend& m_legend;
    std::vector<Coverage> m_coverage;
};

} // namespace

Grid Grid::find(const Sheet& sheet, const Legend& legend)
{
    const GridFinder finder(sheet, legend);
    if (sheet.source == Sheet::Source::Rows) {
        return finder.gridOf(sheet.lines);
    }
    const Lines rows = finder.rowsAmong(sheet.lines);
    // A size line may be as common a width as the rows', and have them taken for footers.
    const Lines all = withoutOuter(sheet.lines, [](const MeasuredLine&) { return false; });
    std::optional<Grid> sized = finder.afterSizeLine(all);
    sized = sized ? sized : finder.afterSizeLine(rows);
    return sized ? *sized : finder.gridOf(rows);
}

bool Grid::holdsAnyOf(std::u32string_view wanted) const
{
    return std::ranges::any_of(rows, [&](const MeasuredLine* row) {
        return std::ranges::any_of(
            row->tally, [&](const auto& entry) { return wanted.find(entry.first) != wanted.npos; });
    });
}

} // namespace mazewright
