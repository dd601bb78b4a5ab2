#pragma once

#include "core/base/utf8.h"
#include "core/formats/legend.h"
#include "core/formats/read_error.h"

namespace mazewright {

/// A view of a line of a file, or of what stands between a row's brackets or quotes.
struct Line {
    std::string_view text;
    FilePlace place;

    /// What is left from a byte on.
    Line from(std::size_t offset) const;
};

/// What parts the cells of a row: one of these, or any other character.
namespace separators {
/// Each character is a cell.
constexpr char None = '\0';
constexpr char Blanks = ' ';
/// Commas or white space, with comments, as in source code.
constexpr char List = '\n';
} // namespace separators

/// Wall, floor, the two ends and a route. A line with more is likely to be a title.
constexpr std::size_t MostSymbolsInARow = 5;

constexpr std::string_view BlankCharacters = " \t";

std::string_view trimmed(std::string_view text);
/// The last line need not have a line end.
qsizetype lineCountOf(std::string_view text);
/// The lines from the first with text to the last, or what a Markdown fence holds. Nothing if there are far
/// more than a map can have.
std::optional<std::vector<Line>> linesOf(std::string_view text);
/// The end of the comment or the quoted string that begins at `offset`, or `offset` if none does.
std::size_t skipComment(std::string_view text, std::size_t offset);
std::size_t skipQuoted(std::string_view text, std::size_t offset);

/// The one character of a field's text, the digit that it equals as a number or a boolean, EmptyField or
/// LongField.
Symbol symbolOf(std::string_view field);

struct Field {
    /// Without its quotes and the blanks around it.
    std::string_view text;
    /// In the line.
    std::size_t offset = 0;
    Symbol symbol = 0;

    std::optional<int> integer() const;
};

/// Goes through the cells of a line.
class Fields {
public:
    Fields(std::string_view text, char separator) : m_text(text), m_separator(separator) {}

    std::optional<Field> next()
    {
        if (m_separator == separators::None && m_offset < m_text.size() && (m_text[m_offset] & 0x80) == 0) {
            const std::size_t offset = m_offset++;
            return Field{{&m_text[offset], 1}, offset, static_cast<Symbol>(m_text[offset])};
        }
        return nextOfSeveralBytes();
    }

private:
    std::optional<Field> nextOfSeveralBytes();
    void skipWhiteSpace();

    std::string_view m_text;
    char m_separator;
    std::size_t m_offset = 0;
};

} // namespace mazewright
