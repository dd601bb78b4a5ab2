#include "core/formats/text/room_lines.h"

#include <charconv>
#include <cmath>

namespace mazewright {

std::optional<int> wholeNumberOf(std::string_view word)
{
    if (const std::optional<int> number = Field{word}.integer()) {
        return number;
    }
    // NumPy saves 12 as 1.2e+01.
    constexpr double Largest = 1e9;
    double value = 0;
    if (const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
        error == std::errc() && end == word.end() && std::abs(value) < Largest &&
        value == std::trunc(value)) {
        return static_cast<int>(value);
    }
    const Symbol digit = symbolOf(word); // as in TRUE
    return digit >= U'0' && digit <= U'9' ? std::optional<int>(digit - U'0') : std::nullopt;
}

} // namespace mazewright
