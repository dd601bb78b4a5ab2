#include "core/map/level_header.h"

#include "core/base/utf8.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace mazewright {

namespace {

constexpr std::string_view LevelSignature = "mazewright level";
constexpr std::array<std::string_view, 5> KnownFields{"title", "author", "note", "rules", "sight"};

std::string_view stripped(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::string inLowerCase(std::string_view text)
{
    std::string result(text);
    for (char& letter : result) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

std::optional<int> wholeNumberIn(std::string_view text)
{
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// The first line that is not blank.
std::string_view openingLine(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    return stripped(text.substr(0, text.find('\n')));
}

std::optional<LevelHeader::Field> fieldIn(std::string_view line)
{
    const std::size_t colon = line.find(':');
    if (colon == line.npos) {
        return std::nullopt;
    }
    const std::string_view name = stripped(line.substr(0, colon));
    const std::string value(stripped(line.substr(colon + 1)));
    // No row can begin with a known name, so such a field is taken however it is spaced.
    if (LevelHeader::Field field{inLowerCase(name), value}; field.isKnown()) {
        return field;
    }
    const bool isSpaced = !value.empty() && (line[colon + 1] == ' ' || line[colon + 1] == '\t');
    const bool isName = !name.empty() && name.find_first_of("#.*~<>^") == name.npos;
    return isSpaced && isName ? std::optional(LevelHeader::Field{std::string(name), value}) : std::nullopt;
}

} // namespace

bool LevelHeader::Field::isKnown() const
{
    return std::ranges::count(KnownFields, name) > 0;
}

std::string LevelHeader::value(std::string_view name) const
{
    const auto field = std::ranges::find(fields, name, &Field::name);
    return field == fields.end() ? std::string() : field->value;
}

void LevelHeader::set(std::string_view name, const std::string& newValue)
{
    const auto field = std::ranges::find(fields, name, &Field::name);
    if (newValue.empty()) {
        std::erase_if(fields, [name](const Field& each) { return each.name == name; });
    } else if (field == fields.end()) {
        fields.push_back({std::string(name), newValue});
    } else {
        field->value = newValue;
    }
}

std::string LevelHeader::rulesName() const
{
    return inLowerCase(value("rules"));
}

std::optional<int> LevelHeader::sight() const
{
    const std::optional<int> cells = wholeNumberIn(value("sight"));
    return cells >= 1 && cells <= MaxSight ? cells : std::nullopt;
}

std::string LevelHeader::toText() const
{
    std::string text = std::string(LevelSignature) + ' ' + std::to_string(Version) + '\n';
    for (const Field& field : fields) {
        text += field.name + ": " + field.value + '\n';
    }
    return text + '\n';
}

bool isLevelText(std::string_view text)
{
    const std::string_view line = openingLine(text);
    // With capitals and another number, such as "Mazewright Level 2", the line is the title of a plain map.
    return line.starts_with(LevelSignature) ||
           (inLowerCase(line.substr(0, LevelSignature.size())) == LevelSignature &&
            wholeNumberIn(stripped(line.substr(LevelSignature.size()))) == LevelHeader::Version);
}

Result<LevelText, LevelTextError> splitLevelText(std::string_view text, BlankLines blankLines)
{
    using enum LevelTextError::Kind;
    const std::string_view opening = openingLine(text);
    const std::string_view before = text.substr(0, opening.data() - text.data());
    LevelText level{.firstRowLine = static_cast<int>(std::ranges::count(before, '\n')) + 1,
                    .rows = text.substr(before.size())};
    const std::optional<int> version = wholeNumberIn(stripped(opening.substr(LevelSignature.size())));
    if (version != LevelHeader::Version) {
        return LevelTextError{version > LevelHeader::Version ? LaterVersion : UnknownVersion,
                              level.firstRowLine};
    }

    const auto skipLine = [&level] {
        level.rows.remove_prefix(std::min(level.rows.find('\n'), level.rows.size() - 1) + 1);
        ++level.firstRowLine;
    };
    for (skipLine(); !level.rows.empty(); skipLine()) {
        const std::string_view line = stripped(level.rows.substr(0, level.rows.find('\n')));
        const std::optional<LevelHeader::Field> field = fieldIn(line);
        if (line.empty() && blankLines == BlankLines::Rows) {
            skipLine();
            break;
        }
        if (!field && !line.empty()) {
            break;
        }
        if (!field || field->value.empty()) {
            continue;
        }
        // A known field that is given again goes on, so that a note may take several lines.
        const std::string earlier = field->isKnown() ? level.header.value(field->name) : std::string();
        const std::string value = earlier.empty() ? field->value : earlier + ' ' + field->value;
        if (std::max(utf8::length(value), utf8::length(field->name)) > LevelHeader::MaxValueLength) {
            return LevelTextError{LongField, level.firstRowLine};
        }
        if (!earlier.empty()) {
            level.header.set(field->name, value);
        } else if (level.header.fields.size() <
                   LevelHeader::MaxFields + (field->isKnown() ? KnownFields.size() : 0)) {
            level.header.fields.push_back(*field);
            level.fieldLines.push_back(level.firstRowLine);
        } else {
            return LevelTextError{TooManyFields, level.firstRowLine};
        }
    }
    return level;
}

} // namespace mazewright
