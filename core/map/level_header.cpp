#include "core/map/level_header.h"

#include "core/base/ascii.h"
#include "core/base/utf8.h"
#include "core/map/route.h"
#include "core/map/tiles.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace mazewright {

namespace {

constexpr std::string_view LevelSignature = "mazewright level";
constexpr std::array<std::string_view, 7> KnownFields{"title", "author",   "note",    "rules",
                                                      "sight", "movement", "solution"};

bool cameWithVersion2(std::string_view name)
{
    return name == "movement" || name == "solution";
}

/// Whether a field of version 1 that has such a name is the user's own.
bool hasOtherMeaning(const LevelHeader::Field& field)
{
    if (field.value.empty() || !cameWithVersion2(field.name)) {
        return false;
    }
    return field.name == "movement" ? !parseMovement(field.value) : !parseAnyRoute(field.value);
}

auto findKnown(auto& fields, std::string_view name)
{
    return std::ranges::find_if(
        fields, [name](const LevelHeader::Field& field) { return field.name == name && field.isKnown(); });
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
    return ascii::trimmed(text.substr(0, text.find('\n')));
}

/// The line must begin with the signature, in either case.
std::optional<int> versionIn(std::string_view opening)
{
    return wholeNumberIn(ascii::trimmed(opening.substr(LevelSignature.size())));
}

/// Other kinds of map draw their walls with some of these symbols, so both markers must be there too.
bool areRowsOfVersion2(std::string_view rows)
{
    const auto fits = [](unsigned char symbol) { return tileOf(symbol) != nullptr || symbol == '\n'; };
    return std::ranges::all_of(rows, fits) && std::ranges::any_of(rows, changesBoard) &&
           rows.find('S') != rows.npos && rows.find('E') != rows.npos;
}

std::optional<LevelHeader::Field> fieldIn(std::string_view line, int version)
{
    const std::size_t colon = line.find(':');
    if (colon == line.npos) {
        return std::nullopt;
    }
    const std::string_view name = ascii::trimmed(line.substr(0, colon));
    const std::string value(ascii::trimmed(line.substr(colon + 1)));
    // No row can begin with a known name, so such a field is taken however it is spaced.
    if (const LevelHeader::Field field{ascii::lowerCase(name), value}; field.isKnown()) {
        return version == 1 && hasOtherMeaning(field) ? LevelHeader::Field{std::string(name), value, true}
                                                      : field;
    }
    const bool isSpaced = !value.empty() && (line[colon + 1] == ' ' || line[colon + 1] == '\t');
    const bool isName = !name.empty() && name.find_first_of("#.*~<>^") == name.npos;
    return isSpaced && isName ? std::optional(LevelHeader::Field{std::string(name), value}) : std::nullopt;
}

} // namespace

bool LevelHeader::Field::isKnown() const
{
    return !isUsersOwn && std::ranges::count(KnownFields, name) > 0;
}

std::string LevelHeader::value(std::string_view name) const
{
    const auto field = findKnown(fields, name);
    return field == fields.end() ? std::string() : field->value;
}

void LevelHeader::set(std::string_view name, const std::string& newValue)
{
    const auto field = findKnown(fields, name);
    if (newValue.empty()) {
        std::erase_if(fields, [name](const Field& each) { return each.name == name && each.isKnown(); });
    } else if (field == fields.end()) {
        fields.push_back({std::string(name), newValue});
    } else {
        field->value = newValue;
    }
}

std::string LevelHeader::rulesName() const
{
    return ascii::lowerCase(value("rules"));
}

std::optional<int> LevelHeader::sight() const
{
    const std::optional<int> cells = wholeNumberIn(value("sight"));
    return cells >= 1 && cells <= MaxSight ? cells : std::nullopt;
}

Movement LevelHeader::movement() const
{
    const auto given = parseMovement(value("movement"));
    return given ? *given : Movement();
}

void LevelHeader::setMovement(const Movement& movement)
{
    set("movement", movement == Movement() ? std::string() : movement.toText());
}

std::optional<Route> LevelHeader::solution(const ActionList& actions) const
{
    const std::string text = value("solution");
    if (text.empty()) {
        return std::nullopt;
    }
    const auto route = parseRoute(text, actions);
    return route ? *route : parseAnyRoute(text);
}

int LevelHeader::version() const
{
    const auto needsVersion2 = [](const Field& field) {
        return field.isKnown() && cameWithVersion2(field.name);
    };
    return std::ranges::any_of(fields, needsVersion2) ? 2 : 1;
}

std::string LevelHeader::toText(int versionOfRows) const
{
    const int written = std::max(version(), versionOfRows);
    std::string text = std::string(LevelSignature) + ' ' + std::to_string(written) + '\n';
    for (const Field& field : fields) {
        // Version 2 would take the user's own field for a bad one, so it goes on under another name.
        const std::string prefix = field.isUsersOwn && written > 1 ? "own " : "";
        text += prefix + field.name + ": " + field.value + '\n';
    }
    return text + '\n';
}

bool isLevelText(std::string_view text)
{
    const std::string_view line = openingLine(text);
    if (line.starts_with(LevelSignature)) {
        return true;
    }
    if (ascii::lowerCase(line.substr(0, LevelSignature.size())) != LevelSignature) {
        return false;
    }
    // With capitals, "Mazewright Level 2" is the title of a plain map, unless a field or a piece of that
    // version follows.
    const std::optional<int> version = versionIn(line);
    const auto level = splitLevelText(text);
    return version == 1 || (level && (level->header.version() == version || areRowsOfVersion2(level->rows)));
}

Result<LevelText, LevelTextError> splitLevelText(std::string_view text, BlankLines blankLines)
{
    using enum LevelTextError::Kind;
    const std::string_view opening = openingLine(text);
    const std::string_view before = text.substr(0, opening.data() - text.data());
    LevelText level{.firstRowLine = static_cast<int>(std::ranges::count(before, '\n')) + 1,
                    .rows = text.substr(before.size())};
    const int version = versionIn(opening).value_or(0);
    if (version < 1 || version > LevelHeader::LatestVersion) {
        return LevelTextError{version > LevelHeader::LatestVersion ? LaterVersion : UnknownVersion,
                              level.firstRowLine};
    }

    const auto skipLine = [&level] {
        level.rows.remove_prefix(std::min(level.rows.find('\n'), level.rows.size() - 1) + 1);
        ++level.firstRowLine;
    };
    for (skipLine(); !level.rows.empty(); skipLine()) {
        const std::string_view line = ascii::trimmed(level.rows.substr(0, level.rows.find('\n')));
        const std::optional<LevelHeader::Field> field = fieldIn(line, version);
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
        const std::string separator = field->name == "movement" ? ", " : " ";
        const std::string value = earlier.empty() ? field->value : earlier + separator + field->value;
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
