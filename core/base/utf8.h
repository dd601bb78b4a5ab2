#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// The engine links no Qt, and the standard library's converters are deprecated.
namespace mazewright::utf8 {

/// A malformed byte becomes U+FFFD.
std::u32string decode(std::string_view text);
std::string encode(std::u32string_view codePoints);

/// The number of code points in well-formed text.
std::size_t length(std::string_view text);

} // namespace mazewright::utf8
