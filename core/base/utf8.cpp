#include "core/base/utf8.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace mazewright::utf8 {
namespace {

struct Sequence {
    char32_t codePoint;
    std::size_t bytes;
};

bool isContinuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

std::optional<Sequence> firstSequence(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
    if (bytes == 0) {
        return Sequence{lead, 1};
    }
    if (bytes == 1 || bytes > 4 || bytes > text.size()) {
        return std::nullopt;
    }
    char32_t codePoint = lead & (0x7FU >> bytes);
    for (const char byte : text.substr(1, bytes - 1)) {
        if (!isContinuation(byte)) {
            return std::nullopt;
        }
        codePoint = codePoint << 6 | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 5> Smallest{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = codePoint >= 0xD800 && codePoint <= 0xDFFF;
    if (codePoint < Smallest[bytes] || codePoint > 0x10FFFF || surrogate) {
        return std::nullopt;
    }
    return Sequence{codePoint, bytes};
}

} // namespace

std::u32string decode(std::string_view text)
{
    std::u32string codePoints;
    codePoints.reserve(text.size());
    while (!text.empty()) {
        const Sequence sequence = firstSequence(text).value_or(Sequence{U'\uFFFD', 1});
        codePoints.push_back(sequence.codePoint);
        text.remove_prefix(sequence.bytes);
    }
    return codePoints;
}

std::string encode(std::u32string_view codePoints)
{
    std::string text;
    text.reserve(codePoints.size());
    for (const char32_t codePoint : codePoints) {
        if (codePoint < 0x80) {
            text.push_back(static_cast<char>(codePoint));
            continue;
        }
        const int tail = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        text.push_back(static_cast<char>(0xFF80U >> tail | codePoint >> (6 * tail)));
        for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
            text.push_back(static_cast<char>(0x80U | (codePoint >> shift & 0x3FU)));
        }
    }
    return text;
}

std::size_t length(std::string_view text)
{
    return text.size() - std::ranges::count_if(text, isContinuation);
}

} // namespace mazewright::utf8
