#include "core/formats/text/candidate.h"

#include "core/text/words.h"

#include <map>

namespace mazewright {

FileSymbols Candidate::symbols(std::size_t limit) const
{
    std::array<std::int64_t, 128> ascii{};
    std::map<std::string_view, std::pair<Symbol, std::int64_t>> others;
    for (const MeasuredLine* row : grid.rows) {
        Fields fields(row->text, sheet->separator);
        for (int column = 0; column < row->width; ++column) {
            const Field field = fields.next().value_or(Field());
            if (column < grid.indent) {
                continue;
            }
            if (field.symbol < ascii.size()) {
                ++ascii[field.symbol];
            } else if (const auto found = others.find(field.text); found != others.end()) {
                ++found->second.second;
            } else if (others.size() < limit) {
                others[field.text] = {sheet->assigned.symbolOf(field), 1};
            }
        }
    }
    FileSymbols all;
    for (Symbol symbol = 0; symbol < ascii.size(); ++symbol) {
        if (ascii[symbol] > 0) {
            all.push_back({QChar(symbol), ascii[symbol], legend.meaningOf(symbol)});
        }
    }
    for (const auto& [text, entry] : others) {
        all.push_back({toQString(text), entry.second, legend.meaningOf(entry.first)});
    }
    std::ranges::stable_sort(all, std::greater(), &FileSymbol::count);
    all.resize(std::min(all.size(), limit));
    return all;
}

} // namespace mazewright
