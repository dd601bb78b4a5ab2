#include "core/formats/text/fields.h"

#include <charconv>
#include <cmath>

namespace mazewright {
namespace {

// Double spacing and any sensible title fit into this.
constexpr std::size_t MaxLines = std::size_t{4} * MaxSide;
constexpr std::string_view WhiteSpace = " \t\n";

bool isContinuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

bool isFence(const Line& line)
{
    const std::string_view text = trimmed(line.text);
    return text.starts_with("```") || text == "~~~" ||
           (text.starts_with("~~~") && text.find('~', 3) == text.npos);
}

} // namespace

Symbol symbolOf(std::string_view field)
{
    if (field.size() <= 1) {
        return field.empty() ? EmptyField : static_cast<Symbol>(field.front());
    }
    if (std::all_of(field.begin() + 1, field.end(), isContinuation)) {
        return utf8::decode(field).front();
    }
    for (const auto& [word, digit] : {std::pair("true", U'1'), std::pair("false", U'0')}) {
        if (qstrnicmp(field.data(), std::ssize(field), word) == 0) {
            return digit;
        }
    }
    if (field.ends_with('f')) { // a float in C
        field.remove_suffix(1);
    }
    std::string withPoint;
    if (const std::size_t comma = field.find(',');
        comma != field.npos && field.size() == comma + 2) { // 1,0 between semicolons
        field = withPoint.assign(field).replace(comma, 1, ".");
    }
    double value = -1;
    const bool isNumber = std::from_chars(field.begin(), field.end(), value).ptr == field.end();
    // "10" or "01" is a piece of a packed row, not a number.
    const bool isDigit = isNumber && value >= 0 && value <= 9 && value == std::floor(value) &&
                         field.find_first_of(".eE") != field.npos;
    return isDigit ? U'0' + static_cast<Symbol>(value) : LongField;
}

Line Line::from(std::size_t offset) const
{
    const std::string_view before = text.substr(0, offset);
    const auto lineEnds = std::ranges::count(before, '\n');
    const auto columns = static_cast<qsizetype>(utf8::length(before.substr(before.rfind('\n') + 1)));
    return {text.substr(before.size()), {place.line + lineEnds, (lineEnds > 0 ? 1 : place.column) + columns}};
}

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(WhiteSpace), text.size()));
    return text.substr(0, text.find_last_not_of(WhiteSpace) + 1);
}

qsizetype lineCountOf(std::string_view text)
{
    return std::ranges::count(text, '\n') + (text.empty() || text.ends_with('\n') ? 0 : 1);
}

std::optional<std::vector<Line>> linesOf(std::string_view text)
{
    std::vector<Line> lines;
    const std::string_view content = trimmed(text);
    Line rest = Line{text, {}}.from(text.rfind('\n', content.data() - text.data()) + 1);
    while (!content.empty() && rest.text.data() < content.data() + content.size()) {
        if (lines.size() == MaxLines) {
            return std::nullopt;
        }
        lines.push_back({rest.text.substr(0, rest.text.find('\n')), rest.place});
        rest.text.remove_prefix(std::min(lines.back().text.size() + 1, rest.text.size()));
        ++rest.place.line;
    }
    if (const auto opening = std::ranges::find_if(lines, isFence); opening != lines.end()) {
        if (const auto closing = std::find_if(opening + 1, lines.end(), isFence); closing != lines.end()) {
            return std::vector(opening + 1, closing);
        }
    }
    return lines;
}

std::size_t skipComment(std::string_view text, std::size_t offset)
{
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with("/*")) {
        return std::min(text.find("*/", offset + 2), text.size() - 2) + 2;
    }
    // A # that a comma or a bracket follows is a wall in a list.
    const bool isRemark = rest.starts_with('#') && rest.substr(1, 1).find_first_of(",]})") != 0;
    return isRemark || rest.starts_with("//") ? std::min(text.find('\n', offset), text.size()) : offset;
}

std::size_t skipQuoted(std::string_view text, std::size_t offset)
{
    const char quote = text[offset];
    for (std::size_t at = offset + 1; (quote == '"' || quote == '\'') && at < text.size() && text[at] != '\n';
         ++at) {
        if (text[at] == quote) {
            return at + 1;
        }
    }
    return offset;
}

std::optional<int> Field::integer() const
{
    int value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && (end == text.end() || std::string_view(end, text.end()) == ".0")
               ? std::optional(value)
               : std::nullopt;
}

void Fields::skipWhiteSpace()
{
    while (m_offset < m_text.size()) {
        const char byte = m_text[m_offset];
        const bool isBlank =
            (byte == ' ' || byte == '\t' || byte == '\n') && (byte != '\t' || m_separator != '\t');
        const bool mayBeComment = m_separator == separators::List && (byte == '#' || byte == '/');
        const std::size_t after = isBlank ? m_offset + 1
                                  : mayBeComment && m_offset + 1 < m_text.size()
                                      ? skipComment(m_text, m_offset)
                                      : m_offset;
        if (after == m_offset) {
            return;
        }
        m_offset = after;
    }
}

std::optional<Field> Fields::nextOfSeveralBytes()
{
    const bool isLoose = m_separator == separators::Blanks || m_separator == separators::List;
    if (m_separator != separators::None) {
        skipWhiteSpace();
    }
    // After a last separator there is one more field, an empty one.
    if (m_offset >= m_text.size() + (isLoose || m_separator == separators::None ? 0 : 1)) {
        return std::nullopt;
    }
    const std::size_t begin = m_offset;
    if (m_separator == separators::None) {
        m_offset =
            std::find_if_not(m_text.begin() + begin + 1, m_text.end(), isContinuation) - m_text.begin();
        const std::string_view character = m_text.substr(begin, m_offset - begin);
        return Field{character, begin, symbolOf(character)};
    }
    const char separator = m_separator == separators::List ? ',' : m_separator;
    const std::size_t afterQuotes = begin < m_text.size() ? skipQuoted(m_text, begin) : begin;
    std::size_t end = afterQuotes;
    while (end < m_text.size() && m_text[end] != separator &&
           !(isLoose && static_cast<unsigned char>(m_text[end]) <= ' ')) {
        ++end;
    }
    std::string_view text = m_text.substr(begin, end - begin);
    text = text.size() > 1 ? trimmed(text) : text;
    if (afterQuotes > begin && text.size() == afterQuotes - begin) {
        text = text.substr(1, text.size() - 2);
    }
    m_offset = end;
    if (isLoose) {
        skipWhiteSpace();
    }
    if (!isLoose || m_offset == begin || (m_offset < m_text.size() && m_text[m_offset] == separator)) {
        ++m_offset;
    }
    return Field{text, begin, symbolOf(text)};
}

} // namespace mazewright
