#include "core/formats/text/literals.h"

#include <QCoreApplication>

#include <deque>
#include <ranges>
#include <set>

namespace mazewright {

namespace {

constexpr int MaxLevels = 16;
/// Brackets that a program has open at once. Beyond that the outermost is given up.
constexpr std::size_t MaxOpen = 64;
constexpr std::size_t MaxLiterals = 32;
constexpr std::size_t Nowhere = std::string_view::npos;

bool isWordCharacter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
           byte == '_';
}

/// A literal while it is being collected.
struct Items {
    Literal::Kind kind = Literal::Kind::Lists;
    std::vector<std::string_view> rows;
    std::size_t bytes = 0;
    bool isEnclosed = true;
    std::size_t unclosedBracket = Nowhere;
    bool isShortened = false;

    void add(std::string_view row)
    {
        if (rows.size() <= MaxSide) { // one too many is enough to refuse it
            rows.push_back(row);
            bytes += row.size();
        }
    }
};

struct Bracket {
    /// Of its content.
    std::size_t begin = 0;
    /// How many brackets open in a row here, with nothing else between them.
    int level = 0;
    /// It follows a name, as the arguments of a call or an index do.
    bool followsName = false;
    Items lists;
    /// Rows such as `listOf(1, 0)`, which count only with commas between them.
    Items calls;
    Items strings{Literal::Kind::Strings};
    /// The one row of each object or call inside it.
    Items wrappedLists;
    Items wrappedStrings{Literal::Kind::Strings};
    std::size_t commas = 0;
    bool hasBrackets = false;
    bool hasLongString = false;
    bool hasEllipsis = false;
    /// Whether a statement has begun since the last string.
    bool isInNewStatement = false;
};

class LiteralFinder {
public:
    explicit LiteralFinder(std::string_view code) : m_code(code), m_open(1) {}

    Result<std::vector<Literal>, ReadError> find() &&
    {
        for (std::size_t at = 0; at < m_code.size();) {
            at = step(at);
            if (m_open.back().level > MaxLevels) {
                return ReadError{ReadError::Code::TooLarge,
                                 QCoreApplication::translate(
                                     "Literals", "brackets are nested deeper than the limit of %n level(s)",
                                     nullptr, MaxLevels),
                                 Line{m_code, {}}.from(at - 1).place};
            }
        }
        // JSON that is cut short may have lost anything. In a program only the literal's own brackets matter.
        const bool isJson = m_open.size() > 1 && trimmed(m_code.substr(0, m_open[1].begin - 1)).empty() &&
                            m_code[m_open[1].begin - 1] != '(';
        const std::size_t unclosedInJson = isJson ? m_open[1].begin - 1 : Nowhere;
        while (!m_open.empty()) {
            close(m_code.size());
        }
        std::ranges::sort(m_found, {}, [](const Items& items) { return items.rows.front().data(); });
        std::vector<Literal> literals;
        Line first{m_code, {}};
        for (const Items& items : m_found) {
            Literal& literal = literals.emplace_back(
                Literal{items.kind, {}, items.isEnclosed, std::nullopt, items.isShortened});
            Line rest = first = first.from(items.rows.front().data() - first.text.data());
            for (const std::string_view row : items.rows) {
                rest = rest.from(row.data() - rest.text.data());
                literal.rows.push_back({row, rest.place});
            }
            if (const std::size_t unclosed = std::min(unclosedInJson, items.unclosedBracket);
                unclosed != Nowhere) {
                literal.unclosedBracket = Line{m_code, {}}.from(unclosed).place;
            }
        }
        return literals;
    }

private:
    /// Takes whatever begins at `at`, and returns where that ends.
    std::size_t step(std::size_t at)
    {
        switch (m_code[at]) {
        case '[':
        case '{':
        case '(':
            open(at);
            break;
        case ']':
        case '}':
        case ')':
            if (m_open.size() > 1) {
                close(at);
            }
            break;
        case '#':
        case '/':
            return std::max(at + 1, skipComment(m_code, at));
        case '"':
        case '\'':
        case '`':
            return takeString(at);
        case '\\':
            return at + 2;
        case ',':
            ++m_open.back().commas;
            break;
        case ';':
        case '=':
            m_open.back().isInNewStatement = true;
            break;
        case '.':
            m_open.back().hasEllipsis = m_open.back().hasEllipsis || isEllipsis(at);
            break;
        default:
            break;
        }
        return at + 1;
    }

    bool isEllipsis(std::size_t at) const
    {
        return m_open.size() > 1 && m_code[at - 1] == ' ' && m_code.substr(at).starts_with("...") &&
               m_code.substr(at + 3, 1).find_first_of(", \n") == 0;
    }

    /// The last character before `at` that is no white space.
    char before(std::size_t at) const
    {
        const std::size_t found = m_code.substr(0, at).find_last_not_of(" \t\n");
        return found == Nowhere ? '\n' : m_code[found];
    }

    void open(std::size_t at)
    {
        const char previous = before(at);
        const int level = previous == '[' || previous == '{' || previous == '(' ? m_open.back().level + 1 : 1;
        if (m_open.size() == MaxOpen) {
            m_open.erase(m_open.begin() + 1);
        }
        m_open.push_back({at + 1, level, at > 0 && m_code[at] != '{' && isWordCharacter(m_code[at - 1])});
    }

    void close(std::size_t end)
    {
        Bracket closed = std::move(m_open.back());
        m_open.pop_back();
        const bool isFile = m_open.empty();
        const bool isCutOff = !isFile && end == m_code.size();
        if (!isFile) {
            passUp(closed, m_code.substr(closed.begin, end - closed.begin), isCutOff);
        }
        if (isFile || closed.commas + 1 < closed.calls.rows.size()) {
            closed.calls.rows.clear();
        }
        if (!closed.hasLongString) {
            closed.strings.rows.clear();
        }
        for (Items* items :
             {&closed.lists, &closed.calls, &closed.strings, &closed.wrappedLists, &closed.wrappedStrings}) {
            // A round bracket alone may be a smiley in a title, unless it holds rows.
            if (isCutOff && (m_code[closed.begin - 1] != '(' || items->rows.size() > 1)) {
                items->unclosedBracket = closed.begin - 1;
            }
            items->isEnclosed = !isFile;
            items->isShortened =
                items->kind == Literal::Kind::Lists && (items->isShortened || closed.hasEllipsis);
            offer(std::move(*items));
        }
    }

    /// Makes a closed bracket, or the one row in it, a row of the bracket around it.
    void passUp(const Bracket& closed, std::string_view content, bool isCutOff)
    {
        Bracket& outer = m_open.back();
        const char opening = m_code[closed.begin - 1];
        if (content.empty() && !isCutOff) { // as in `new int[] {`
            return;
        }
        outer.hasBrackets = true;
        if (!closed.hasBrackets) {
            Items& rows = closed.followsName ? outer.calls : outer.lists;
            rows.add(content);
            rows.isShortened = rows.isShortened || closed.hasEllipsis;
            rows.unclosedBracket = isCutOff && opening != '(' ? closed.begin - 1 : Nowhere;
        }
        for (const auto& [inner, wrapped] : {std::pair(&closed.lists, &outer.wrappedLists),
                                             std::pair(&closed.strings, &outer.wrappedStrings)}) {
            // An object may have a name or a position beside its row.
            constexpr std::size_t MostMembers = 4;
            if (!inner->rows.empty() &&
                inner->rows.size() <= (opening == '{' && content.find(':') < 100 ? MostMembers : 1)) {
                wrapped->add(std::ranges::max(inner->rows, {}, &std::string_view::size));
            }
        }
    }

    std::size_t takeString(std::size_t at)
    {
        const char quote = m_code[at];
        if (m_code.substr(at).starts_with("```")) {
            return takeFence(at + 3);
        }
        if (const std::string triple(3, quote); m_code.substr(at).starts_with(triple)) {
            return takeLines(at + 3, triple);
        }
        if (quote == '"' && at > 0 && m_code[at - 1] == 'R' && m_code.substr(at + 1).starts_with('(')) {
            return takeLines(at + 2, ")\"");
        }
        if (quote == '"' && at > 0 && m_code[at - 1] == '@' &&
            (before(at - 1) == '=' || before(at - 1) == '(' || before(at - 1) == ',')) {
            return takeLines(at + 1, "\"");
        }
        std::size_t end = at + 1;
        while (end < m_code.size() && m_code[end] != quote && m_code[end] != '\n') {
            end += m_code[end] == '\\' ? 2 : 1;
        }
        if (end < m_code.size() && m_code[end] == quote) {
            takeRow(m_code.substr(at + 1, end - at - 1), end + 1);
            return end + 1;
        }
        // Elsewhere a quote that its line does not close is an apostrophe, or a typing mistake in a map.
        const bool isValue =
            before(at) == '=' || (quote == '`' && std::string_view("(,:[").find(before(at)) != Nowhere);
        return isValue ? takeLines(at + 1, std::string(1, quote)) : at + 1;
    }

    /// A Markdown fence holds the rows themselves, or else code in which to look further.
    std::size_t takeFence(std::size_t begin)
    {
        const std::size_t end = m_code.find_first_of("`[{(\"'", begin);
        const std::size_t firstLine = m_code.substr(0, end).find('\n', begin);
        const bool closesFence = m_isInFence;
        m_isInFence = !m_isInFence;
        if (closesFence || end == Nowhere || m_code[end] != '`' || firstLine == Nowhere) {
            return begin;
        }
        offerLines(m_code.substr(firstLine, end - firstLine));
        return end;
    }

    /// A string on one line, which ends before `end`.
    void takeRow(std::string_view row, std::size_t end)
    {
        const std::string_view after = m_code.substr(end, 2);
        if (after.starts_with(':') || after == " :") { // a key
            return;
        }
        row.remove_suffix(row.ends_with("\\r\\n") ? 4 : row.ends_with("\\n") ? 2 : 0);
        if (row.find("\\n") != Nowhere || row.find('\n') != Nowhere) {
            offerLines(row);
            return;
        }
        Bracket& bracket = m_open.back();
        // Statements that each give a row go together, but not with the other strings of a function.
        const bool beginsStatement = bracket.isInNewStatement;
        bracket.isInNewStatement = false;
        if (beginsStatement && !bracket.strings.rows.empty() &&
            bracket.strings.rows.back().size() != row.size()) {
            Items earlier = std::exchange(bracket.strings, {Literal::Kind::Strings});
            earlier.isEnclosed = m_open.size() > 1;
            if (bracket.hasLongString) {
                bracket.hasLongString = false;
                offer(std::move(earlier));
            }
        }
        bracket.strings.add(row);
        bracket.hasLongString = bracket.hasLongString || utf8::length(row) > 1 || after == ",\n";
    }

    std::size_t takeLines(std::size_t begin, const std::string& closing)
    {
        const std::size_t end = m_neverClosed.contains(closing) ? Nowhere : m_code.find(closing, begin);
        if (end == Nowhere) {
            m_neverClosed.insert(closing);
            return begin;
        }
        if (const std::string_view content = m_code.substr(begin, end - begin);
            content.find('\n') == Nowhere) {
            takeRow(content, end + closing.size());
        } else {
            offerLines(content);
        }
        return end + closing.size();
    }

    /// Parts a string at its line ends, whether they are typed or escaped.
    void offerLines(std::string_view content)
    {
        Items items{Literal::Kind::Lines};
        const bool isTyped = content.find('\n') != Nowhere;
        const std::string_view lineEnd = isTyped ? "\n" : "\\n";
        while (!content.empty()) {
            std::string_view line = content.substr(0, content.find(lineEnd));
            content.remove_prefix(std::min(line.size() + lineEnd.size(), content.size()));
            for (const std::string_view escape : {"\\", "\\n", "\\r"}) {
                line.remove_suffix(line.ends_with(escape) ? escape.size() : 0);
            }
            items.add(line);
        }
        // The first row may follow the quote, while the others are indented to stand under it.
        if (isTyped && items.rows.size() > 1 && !trimmed(items.rows.front()).empty()) {
            std::size_t indent = Nowhere;
            for (const std::string_view row : items.rows | std::views::drop(1)) {
                indent = std::min(indent, row.find_first_not_of(BlankCharacters));
            }
            for (std::string_view& row : items.rows | std::views::drop(1)) {
                row.remove_prefix(std::min(indent, row.size()));
            }
        }
        offer(std::move(items));
    }

    /// Keeps the largest, and of equals the first.
    void offer(Items items)
    {
        if (items.rows.empty() || (m_found.size() == MaxLiterals && items.bytes <= m_fewestBytes)) {
            return;
        }
        m_found.push_back(std::move(items));
        if (m_found.size() > MaxLiterals) {
            m_found.erase(std::ranges::min_element(m_found | std::views::reverse, {}, &Items::bytes).base() -
                          1);
        }
        m_fewestBytes = std::ranges::min_element(m_found, {}, &Items::bytes)->bytes;
    }

    std::string_view m_code;
    /// The first is the file itself, as rows may be printed one under another.
    std::deque<Bracket> m_open;
    std::vector<Items> m_found;
    std::size_t m_fewestBytes = 0;
    bool m_isInFence = false;
    /// The closing quotes that the rest of the text does not have.
    std::set<std::string> m_neverClosed;
};

} // namespace

Result<std::vector<Literal>, ReadError> literalsIn(std::string_view code)
{
    return LiteralFinder(code).find();
}

} // namespace mazewright
