#include "core/formats/text/candidate.h"

namespace mazewright {
namespace {

// No matrix has a value above 3, so a count that goes further cannot be cells.
constexpr int HighestCellValue = 3;

/// A line of fields that count up from 0 or 1.
struct Header {
    int columns = 0;
    int last = 0;
    bool hasCorner = false;
};

std::optional<Header> headerIn(const Line& line, char separator)
{
    Header header;
    for (Fields fields(line.text, separator); const auto field = fields.next();) {
        const std::optional<int> number = field->integer();
        if (field->text.empty()) {
            header.hasCorner = header.hasCorner || header.columns == 0;
        } else if (header.columns == 0 ? number == 0 || number == 1 : number == header.last + 1) {
            header = {header.columns + 1, *number, header.hasCorner};
        } else {
            return std::nullopt;
        }
    }
    return header.columns > 0 ? std::optional(header) : std::nullopt;
}

/// Cuts off first fields that count up from 0 or 1, in the lines from `first` on. Returns the last number.
int stripIndex(std::vector<Line>& lines, const Sheet& sheet, std::size_t first)
{
    int last = -1;
    for (std::size_t index = first; index < lines.size(); ++index) {
        if (sheet.lines[index].isBlank()) {
            continue;
        }
        Fields fields(lines[index].text, sheet.separator);
        const std::optional<int> number = fields.next()->integer();
        const std::optional<Field> second = fields.next();
        if (!second || (number != last + 1 && !(last < 0 && number == 1))) {
            return sheet.lines[index].width == sheet.lines[first].width ? -1
                                                                        : last; // a row, or else a footer
        }
        last = *number;
        lines[index] = lines[index].from(second->offset);
    }
    return last;
}

/// Takes off the row of column numbers and the column of row numbers that pandas writes.
Sheet withoutLabels(Sheet sheet)
{
    std::vector<std::size_t> filled;
    for (std::size_t index = 0; index < sheet.lines.size(); ++index) {
        if (!sheet.lines[index].isBlank()) {
            filled.push_back(index);
        }
    }
    // The labels are on the first line that begins with a number. Any before it are titles.
    const auto top = std::ranges::find_if(filled, [&](std::size_t index) {
        return headerIn(sheet.lines[index], sheet.separator) ||
               Fields(sheet.lines[index].text, sheet.separator).next()->integer();
    });
    if (filled.end() - top < 2) {
        return sheet;
    }
    const std::optional<Header> header = headerIn(sheet.lines[*top], sheet.separator);
    const int rowWidth = sheet.lines[top[1]].width;
    const bool isAboveIndex = header && header->columns == rowWidth - 1;
    const bool isAboveRows = header && header->columns == rowWidth && header->last > HighestCellValue;
    std::vector<Line> lines(sheet.lines.begin(), sheet.lines.end());
    const int lastIndex = isAboveRows ? -1 : stripIndex(lines, sheet, isAboveIndex ? top[1] : *top);
    const bool hasIndex =
        lastIndex > HighestCellValue || (isAboveIndex && lastIndex >= (header->hasCorner ? 0 : 1));
    if (!isAboveRows && !hasIndex) {
        return sheet;
    }
    const auto first = static_cast<std::ptrdiff_t>(isAboveRows || isAboveIndex ? top[1] : *top);
    Sheet result({lines.begin() + first, lines.end()}, sheet.separator);
    if (hasIndex) {
        result.notes << notes::SkippedRowNumbers{};
    }
    return result;
}

} // namespace

std::vector<Sheet> tablesIn(const std::vector<Line>& lines)
{
    std::string candidates = ",;\t ";
    if (const std::string_view first = lines.empty() ? "" : trimmed(lines.front().text);
        first.size() == 5 && first.starts_with("sep=") && candidates.find(first.back()) == candidates.npos) {
        candidates += first.back();
    }
    // Wide gaps in a single line are floor rather than columns.
    if (lines.size() == 1 && trimmed(lines.front().text).find("    ") != std::string_view::npos) {
        std::erase(candidates, ' ');
    }
    std::vector<Sheet> sheets;
    for (const char separator : candidates) {
        if (std::ranges::any_of(lines, [&](const Line& line) {
                return trimmed(line.text).find(separator) != line.text.npos;
            })) {
            sheets.push_back(withoutLabels(Sheet(lines, separator)));
            sheets.back().notes.prepend(notes::ReadTable{static_cast<Symbol>(separator)});
        }
    }
    return sheets;
}

} // namespace mazewright
