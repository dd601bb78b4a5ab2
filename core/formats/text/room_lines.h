#pragma once

#include "core/formats/read_map.h"
#include "core/formats/text/fields.h"
#include "core/text/words.h"

#include <array>

namespace mazewright {

// What the readers of walls that are stored by room have in common.

constexpr std::string_view RoomPunctuation = " \t,;|\"'()";

/// Goes through the words of a line, whatever parts or quotes them.
class RoomWords {
public:
    explicit RoomWords(std::string_view line) : m_rest(line) {}

    /// Empty at the end.
    std::string_view next()
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(RoomPunctuation), m_rest.size()));
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(RoomPunctuation));
        m_rest.remove_prefix(word.size());
        return word;
    }

private:
    std::string_view m_rest;
};

/// Goes through the lines that have words, however many there are.
class RoomLines {
public:
    explicit RoomLines(std::string_view text) : m_rest(text) { advance(); }

    bool atEnd() const { return m_line.text.empty(); }
    const Line& line() const { return m_line; }
    bool followsABlank() const { return m_followsABlank; }

    void advance()
    {
        const qsizetype last = m_line.place.line;
        m_line.text = {};
        while (!m_rest.empty() && m_line.text.empty()) {
            const std::string_view text = m_rest.substr(0, m_rest.find('\n'));
            m_rest.remove_prefix(std::min(text.size() + 1, m_rest.size()));
            m_line = {text.find_first_not_of(RoomPunctuation) == text.npos ? "" : text,
                      {m_line.place.line + 1, 1}};
        }
        m_followsABlank = m_line.place.line > last + 1;
    }

    /// Passes over a few lines up to one that is wanted, and notes them. False if none comes.
    template <typename Predicate>
    bool skipUntil(Predicate isWanted)
    {
        for (int count = 0; !atEnd() && !isWanted(m_line.text); ++count, advance()) {
            if (count == MaxTitles) {
                return false;
            }
            skipped << noteOnSkipping();
        }
        return !atEnd();
    }

    Note noteOnSkipping() const
    {
        return notes::SkippedLines{m_line.place.line, m_line.place.line,
                                   toQString(trimmed(m_line.text).substr(0, 200))};
    }

    Notes skipped;

private:
    static constexpr int MaxTitles = 5;

    std::string_view m_rest;
    Line m_line{{}, {0, 1}};
    bool m_followsABlank = false;
};

std::optional<int> wholeNumberOf(std::string_view word);

/// The line's words, if they are that many whole numbers.
template <std::size_t Count>
std::optional<std::array<int, Count>> numbersIn(std::string_view line)
{
    std::array<int, Count> numbers{};
    RoomWords words(line);
    for (int& number : numbers) {
        const std::optional<int> value = wholeNumberOf(words.next());
        if (!value) {
            return std::nullopt;
        }
        number = *value;
    }
    return words.next().empty() ? std::optional(numbers) : std::nullopt;
}

} // namespace mazewright
