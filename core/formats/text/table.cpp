#include "core/formats/text/table.h"

#include <bitset>
#include <cctype>
#include <charconv>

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

/// Up to the last that is not empty.
int fieldCountOf(const Line& line, char separator)
{
    int count = 0;
    int filled = 0;
    for (Fields fields(line.text, separator); const auto field = fields.next();) {
        ++count;
        filled = field->text.empty() ? filled : count;
    }
    return filled;
}

/// Cuts off first fields that count up from 0 or 1. Returns the last number, or -1 if a row has none.
int stripIndex(std::vector<Line>& lines, char separator)
{
    const int width = fieldCountOf(lines.front(), separator);
    int last = -1;
    for (Line& line : lines) {
        Fields fields(line.text, separator);
        const std::optional<int> number = fields.next().value_or(Field()).integer();
        const std::optional<Field> second = fields.next();
        if (second && (number == last + 1 || (last < 0 && number == 1))) {
            last = *number;
            line = line.from(second->offset);
        } else if (const int count = fieldCountOf(line, separator); count > 0) {
            return count == width ? -1 : last; // it is a row, or else a footer
        }
    }
    return last;
}

/// Whether a field is one cell, and not a piece of a row of characters or of a sentence.
bool isOneCell(const Field& field, char separator, const Assignments& assigned)
{
    double number = 0;
    const bool isNumber =
        (field.symbol >= U'0' && field.symbol <= U'9') ||
        std::from_chars(field.text.begin(), field.text.end(), number).ptr == field.text.end();
    if (separator == separators::Blanks) {
        // Single characters between blanks are left to the grid, as the blanks may be floor.
        return isNumber ||
               (field.symbol == LongField && std::ranges::any_of(assigned, [&](const Assignment& each) {
                    return each.text.toStdString() == field.text;
                }));
    }
    return isNumber || field.symbol != LongField ||
           std::ranges::all_of(field.text, [](unsigned char byte) { return std::isalnum(byte) != 0; });
}

/// The bytes of the lines that the separator splits into cells, less those of other lines that look like
/// rows.
std::int64_t evidenceFor(char separator, const std::vector<Line>& lines, const Assignments& assigned)
{
    constexpr std::size_t SampleBytes = 200;
    std::int64_t evidence = 0;
    bool splitsAnyLine = false;
    for (const Line& line : lines) {
        const std::string_view sample = line.text.substr(0, SampleBytes);
        int fields = 0;
        int filled = 0;
        int cells = 0;
        for (Fields splitter(sample, separator); const auto field = splitter.next(); ++fields) {
            filled += field->text.empty() ? 0 : 1;
            cells += !field->text.empty() && isOneCell(*field, separator, assigned) ? 1 : 0;
        }
        std::bitset<256> bytes;
        for (const unsigned char byte : sample) {
            bytes.set(byte);
        }
        if (fields > 1 && 2 * cells >= filled + (filled == 2 ? 1 : 0)) {
            evidence += std::ssize(trimmed(line.text));
            splitsAnyLine = splitsAnyLine || filled > 1;
        } else if (bytes.count() <= MostSymbolsInARow) {
            evidence -= std::ssize(trimmed(line.text));
        }
    }
    return splitsAnyLine ? evidence : 0;
}

} // namespace

char separatorOf(const std::vector<Line>& lines, const Assignments& assigned)
{
    const std::string_view first = lines.empty() ? "" : trimmed(lines.front().text);
    if (first.size() == 5 && first.starts_with("sep=")) {
        return first.back();
    }
    char best = separators::None;
    std::int64_t most = 0;
    // The comma comes late, as it may also be the decimal mark.
    for (const char separator : {';', '\t', ',', separators::Blanks}) {
        const bool isCell = std::ranges::count(assigned, QString(separator), &Assignment::text) > 0;
        if (const std::int64_t evidence = isCell ? 0 : evidenceFor(separator, lines, assigned);
            evidence > most) {
            best = separator;
            most = evidence;
        }
    }
    return best;
}

std::vector<Line> withoutLabels(const std::vector<Line>& lines, char separator, Notes& skipped)
{
    // The labels are on the first line that begins with a number. Any before it are titles.
    const auto top = std::ranges::find_if(lines, [separator](const Line& line) {
        return headerIn(line, separator) || Fields(line.text, separator).next().value_or(Field()).integer();
    });
    const auto second =
        std::find_if(top == lines.end() ? top : top + 1, lines.end(),
                     [separator](const Line& line) { return fieldCountOf(line, separator) > 0; });
    if (second == lines.end()) {
        return lines;
    }
    const std::optional<Header> header = headerIn(*top, separator);
    const int rowWidth = fieldCountOf(*second, separator);
    if (header && header->columns == rowWidth && header->last > HighestCellValue) {
        return {second, lines.end()};
    }
    const bool isAboveIndex = header && header->columns == rowWidth - 1;
    std::vector<Line> rows(isAboveIndex ? second : top, lines.end());
    const int lastIndex = stripIndex(rows, separator);
    if (lastIndex > HighestCellValue || (isAboveIndex && lastIndex >= (header->hasCorner ? 0 : 1))) {
        skipped << notes::SkippedRowNumbers{};
        return rows;
    }
    return lines;
}

} // namespace mazewright
