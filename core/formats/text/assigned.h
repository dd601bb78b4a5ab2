#pragma once

#include "core/formats/read_map.h"
#include "core/formats/text/fields.h"

#include <string>
#include <vector>

namespace mazewright {

/// The user's assignments as symbols that a legend can hold. A field of several characters gets one that no
/// text has.
class AssignedSymbols {
public:
    AssignedSymbols() = default;
    explicit AssignedSymbols(const Assignments& assignments);

    bool isEmpty() const { return m_entries.empty(); }
    bool hasLongFields() const;
    std::optional<Symbol> meaningOf(Symbol symbol) const;
    Symbol symbolOf(const Field& field) const
    {
        return field.symbol == LongField ? symbolOfLong(field.text) : field.symbol;
    }
    Legend addedTo(Legend legend) const;
    /// Those among `present` that do not stand for themselves.
    notes::ReadAssigned noteOn(std::u32string_view present) const;

private:
    struct Entry {
        std::string text;
        /// So that -1 is -1.0 too.
        std::optional<double> number;
        Symbol symbol = 0;
        Symbol meaning = 0;
    };

    Symbol symbolOfLong(std::string_view text) const;

    std::vector<Entry> m_entries;
};

} // namespace mazewright
