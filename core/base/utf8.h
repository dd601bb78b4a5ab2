#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// The engine links no Qt, so these are calls of utfcpp.
namespace mazewright::utf8 {

/// A malformed sequence becomes U+FFFD.
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view codePoints);

/// The number of code points in well-formed text.
std::size_t length(std::string_view text);
/// The text up to its first malformed byte.
std::string_view validStartOf(std::string_view text);

} // namespace mazewright::utf8
