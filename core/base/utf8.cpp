#include "core/base/utf8.h"

#include <algorithm>
#include <iterator>
#include <utf8.h>

namespace mazewright::utf8 {

std::u32string decode(std::string_view text)
{
    const std::string valid = ::utf8::replace_invalid(text);
    std::u32string codePoints;
    codePoints.reserve(valid.size());
    ::utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(codePoints));
    return codePoints;
}

std::string encode(std::u32string_view codePoints)
{
    std::string text;
    text.reserve(codePoints.size());
    ::utf8::unchecked::utf32to8(codePoints.begin(), codePoints.end(), std::back_inserter(text));
    return text;
}

std::size_t length(std::string_view text)
{
    // The library's count would read past the end of a text that is cut short in a character.
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string_view validStartOf(std::string_view text)
{
    return text.substr(0, ::utf8::find_invalid(text));
}

} // namespace mazewright::utf8
