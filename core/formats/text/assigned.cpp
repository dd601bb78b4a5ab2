#include "core/formats/text/assigned.h"

#include <charconv>

namespace mazewright {

namespace {

/// The last plane of Unicode, which is for private use.
constexpr Symbol FirstForLongFields = 0x100000;

std::optional<double> numberIn(std::string_view text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

} // namespace

AssignedSymbols::AssignedSymbols(const Assignments& assignments)
{
    Symbol unused = FirstForLongFields;
    for (const Assignment& assignment : assignments) {
        const std::string text = assignment.text.toStdString();
        const Symbol known = symbolOf({text, 0, mazewright::symbolOf(text)});
        const Symbol symbol = known == LongField ? unused++ : known;
        std::erase_if(m_entries, [symbol](const Entry& entry) { return entry.symbol == symbol; });
        m_entries.push_back({text, numberIn(text), symbol, assignment.meaning});
    }
}

bool AssignedSymbols::hasLongFields() const
{
    return std::ranges::any_of(m_entries,
                               [](const Entry& entry) { return entry.symbol >= FirstForLongFields; });
}

std::optional<Symbol> AssignedSymbols::meaningOf(Symbol symbol) const
{
    const auto found = std::ranges::find(m_entries, symbol, &Entry::symbol);
    return found == m_entries.end() ? std::nullopt : std::optional(found->meaning);
}

Symbol AssignedSymbols::symbolOfLong(std::string_view text) const
{
    const std::optional<double> number = isEmpty() ? std::nullopt : numberIn(text);
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.symbol >= FirstForLongFields &&
               (entry.text == text || (number && entry.number == number));
    });
    return found == m_entries.end() ? LongField : found->symbol;
}

Legend AssignedSymbols::addedTo(Legend legend) const
{
    for (const Entry& entry : m_entries) {
        legend.assign(entry.symbol, entry.meaning);
    }
    return legend;
}

notes::ReadAssigned AssignedSymbols::noteOn(std::u32string_view present) const
{
    notes::ReadAssigned note;
    for (const Entry& entry : m_entries) {
        if (entry.symbol != entry.meaning && present.find(entry.symbol) != present.npos) {
            note.meanings.emplace_back(QString::fromStdString(entry.text), entry.meaning);
        }
    }
    return note;
}

} // namespace mazewright
