#pragma once

#include "core/base/result.h"
#include "core/map/movement.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright {

/// The lines above a level's rows. Like a draft, it holds whatever was written: validation judges the values.
struct LevelHeader {
    static constexpr int LatestVersion = 2;
    static constexpr std::size_t MaxFields = 100;
    static constexpr std::size_t MaxValueLength = 2000;
    static constexpr int MaxSight = 99;

    struct Field {
        std::string name;
        std::string value;
        /// It has the name of a field that came with version 2, but stood in a level of version 1 with a
        /// value that this field cannot have. So it is the user's own, and means nothing to Mazewright.
        bool isUsersOwn = false;

        bool isKnown() const;
        bool operator==(const Field&) const = default;
    };

    std::vector<Field> fields;

    /// Of a known field. Empty if there is none.
    std::string value(std::string_view name) const;
    /// An empty value removes the field. A value is one line, without blanks at its ends.
    void set(std::string_view name, const std::string& newValue);

    /// In lower case.
    std::string rulesName() const;
    /// Nothing without fog, or if the value is not a whole number from 1 to MaxSight.
    std::optional<int> sight() const;
    /// Walking if there is no such field, or if its value is no movement.
    Movement movement() const;
    /// Walking removes the field.
    void setMovement(const Movement& movement);
    /// The route that the designer means, for a level with these actions. Nothing if there is no such field,
    /// or if its value is no route. It may have steps that the level lacks.
    std::optional<Route> solution(const ActionList& actions) const;

    /// The earliest that can hold the fields, so that a release which would misjudge them refuses the level.
    int version() const;
    /// The first line, the fields and a blank line. The rows may need a later version than the fields.
    std::string toText(int versionOfRows = 1) const;

    bool operator==(const LevelHeader&) const = default;
};

/// A level's text, split into its header and its rows.
struct LevelText {
    LevelHeader header;
    /// The line of each of the header's fields, and that of `rows`, counted from one.
    std::vector<int> fieldLines;
    int firstRowLine = 1;
    std::string_view rows;
};

struct LevelTextError {
    enum class Kind { LaterVersion, UnknownVersion, TooManyFields, LongField };

    Kind kind = Kind::LaterVersion;
    int line = 1;
};

/// Whether blank lines after the header's own are rows, as they are in a draft that is read back exactly.
enum class BlankLines { Skipped, Rows };

/// Whether the first line that is not blank says that this is a level. Here and below, lines end in LF.
bool isLevelText(std::string_view text);
/// The text must pass `isLevelText`. The result holds a view of it.
Result<LevelText, LevelTextError> splitLevelText(std::string_view text,
                                                 BlankLines blankLines = BlankLines::Skipped);

} // namespace mazewright
