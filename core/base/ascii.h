#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace mazewright::ascii {

// For the names in a level's fields and in routes, which mean the same in every locale.

inline std::string lowerCase(std::string_view text)
{
    std::string result(text);
    for (char& letter : result) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

/// Without the blanks and line ends at either end.
inline std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view Blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(Blanks), text.size()));
    return text.substr(0, text.find_last_not_of(Blanks) + 1);
}

/// The parts between any of the separators, as views of the text. Empty parts are left out.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    for (auto at = text.find_first_not_of(separators); at != text.npos;) {
        parts.push_back(text.substr(at, text.find_first_of(separators, at) - at));
        at = text.find_first_not_of(separators, at + parts.back().size());
    }
    return parts;
}

} // namespace mazewright::ascii
