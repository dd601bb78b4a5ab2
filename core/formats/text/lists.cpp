#include "core/formats/text/candidate.h"

#include <QCoreApplication>

namespace mazewright {
namespace {

struct Lists {
    Q_DECLARE_TR_FUNCTIONS(Lists)
};

constexpr std::size_t MaxLevels = 16;

/// The inner lists or the strings of one list.
struct Items {
    std::vector<std::string_view> rows;
    std::size_t bytes = 0;

    void add(std::string_view row)
    {
        if (rows.size() <= MaxSide) { // one too many is enough to refuse it
            rows.push_back(row);
            bytes += row.size();
        }
    }
};

struct Bracket {
    std::size_t begin = 0;
    Items lists;
    Items strings;
    bool hasBrackets = false;
    bool hasLongString = false;
};

/// Keeps the largest list of a kind, and counts the others that could be maps too.
struct Largest {
    Items items;
    int tables = 0;

    void offer(Items other)
    {
        tables += other.rows.size() > 2 ? 1 : 0;
        if (other.bytes > items.bytes) {
            items = std::move(other);
        }
    }

    void addSheet(std::vector<Sheet>& sheets, Line rest, char separator, const Note& note) const
    {
        std::vector<Line> lines;
        for (const std::string_view row : items.rows) {
            rest = rest.from(row.data() - rest.text.data());
            lines.push_back({row, rest.place});
        }
        if (!lines.empty()) {
            sheets.emplace_back(lines, separator, Sheet::Source::Rows).notes << note;
            if (tables > 1) {
                sheets.back().notes << notes::TookLargestList{tables, lines.front().place.line};
            }
        }
    }
};

} // namespace

Result<std::vector<Sheet>, ReadError> listsIn(const Line& text)
{
    const std::string_view code = text.text;
    Largest lists;
    Largest strings;
    std::vector<Bracket> open(1); // the file itself, as rows may be printed one under another
    const auto close = [&](std::size_t end) {
        Bracket closed = std::move(open.back());
        open.pop_back();
        if (!closed.hasBrackets && !open.empty()) {
            open.back().lists.add(code.substr(closed.begin, end - closed.begin));
        }
        lists.offer(std::move(closed.lists));
        if (closed.hasLongString) {
            strings.offer(std::move(closed.strings));
        }
    };
    for (std::size_t at = 0; at < code.size(); ++at) {
        const char byte = code[at];
        if (byte == '[' || byte == '{' || byte == '(') {
            if (open.size() > MaxLevels) {
                return ReadError{
                    ReadError::Code::TooLarge,
                    Lists::tr("brackets are nested deeper than the limit of %1 levels").arg(MaxLevels),
                    text.from(at).place};
            }
            open.back().hasBrackets = true;
            open.push_back({at + 1});
        } else if ((byte == ']' || byte == '}' || byte == ')') && open.size() > 1) {
            close(at);
        } else if (byte == '#' || byte == '/') {
            at = std::max(at + 1, skipComment(code, at)) - 1;
        } else if (const std::size_t end = byte == '"' || byte == '\'' ? skipQuoted(code, at) : at;
                   end > at) {
            std::string_view row = code.substr(at + 1, end - at - 2);
            row.remove_suffix(row.ends_with("\\n") ? 2 : 0);
            open.back().strings.add(row);
            open.back().hasLongString =
                open.back().hasLongString || utf8::length(row) > 1 || code.substr(end).starts_with(",\n");
            at = end - 1;
        }
    }
    // A round bracket alone may be a smiley in a title, unless it holds rows.
    const auto unclosed = std::find_if(open.begin() + 1, open.end(), [&](const Bracket& bracket) {
        return code[bracket.begin - 1] != '(' || bracket.lists.rows.size() + bracket.strings.rows.size() > 1;
    });
    const std::optional<FilePlace> unclosedPlace =
        unclosed == open.end() ? std::nullopt : std::optional(text.from(unclosed->begin - 1).place);
    while (!open.empty()) {
        close(code.size());
    }
    std::vector<Sheet> sheets;
    lists.addSheet(sheets, text, separators::List, notes::ReadLists{});
    strings.addSheet(sheets, text, separators::None, notes::ReadStrings{});
    for (Sheet& sheet : sheets) {
        sheet.unclosedBracket = unclosedPlace;
    }
    return sheets;
}

} // namespace mazewright
