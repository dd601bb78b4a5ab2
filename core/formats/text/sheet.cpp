#include "core/formats/text/sheet.h"

#include <set>

namespace mazewright {
namespace {

// No legend has this many. The rest are counted together, so that a text in any script stays cheap.
constexpr std::size_t MaxWideSymbols = 64;

MeasuredLine measured(const Line& line, char separator, Sheet::Source source, const AssignedSymbols& assigned)
{
    MeasuredLine result{line};
    std::string_view text = line.text;
    if (separator == separators::None && source == Sheet::Source::Lines) {
        text = trimmed(text);
        result.indent = text.empty() ? 0 : static_cast<int>(text.data() - line.text.data());
    }
    std::array<int, 128> ascii{};
    int cells = result.indent;
    int emptyFields = 0;
    const auto countWide = [&](Symbol symbol, int characters) {
        auto entry = std::ranges::find(result.tally, symbol, &std::pair<Symbol, int>::first);
        if (entry == result.tally.end()) {
            entry =
                result.tally.size() < MaxWideSymbols ? result.tally.insert(entry, {symbol, 0}) : entry - 1;
        }
        entry->second += characters;
    };
    for (Fields fields(text, separator); const auto field = fields.next();) {
        ++cells;
        if (field->text.empty()) {
            ++emptyFields; // they count only if something follows
            continue;
        }
        if (emptyFields > 0) {
            countWide(EmptyField, std::exchange(emptyFields, 0));
        }
        if (field->symbol < ascii.size()) {
            ascii[field->symbol] += static_cast<int>(field->text.size());
        } else {
            countWide(assigned.symbolOf(*field), static_cast<int>(utf8::length(field->text)));
        }
        result.width = cells;
    }
    for (Symbol symbol = 0; symbol < ascii.size(); ++symbol) {
        if (ascii[symbol] > 0) {
            result.tally.emplace_back(symbol, ascii[symbol]);
        }
    }
    return result;
}

} // namespace

Sheet::Sheet(const std::vector<Line>& given, char cellSeparator, Source lineSource)
    : separator(cellSeparator), source(lineSource)
{
    for (const Line& line : given) {
        lines.push_back({line});
    }
    measure();
}

void Sheet::assign(const AssignedSymbols& given)
{
    assigned = given;
    if (assigned.hasLongFields() && symbols.find(LongField) != symbols.npos) {
        measure();
    }
}

void Sheet::measure()
{
    std::set<Symbol> seen;
    for (MeasuredLine& line : lines) {
        line = measured(line, separator, source, assigned);
        for (const auto& [symbol, count] : line.tally) {
            seen.insert(symbol);
        }
        if (line.indent > 0) {
            seen.insert(U' ');
        }
    }
    symbols.assign(seen.begin(), seen.end());
}

Coverage Coverage::of(const MeasuredLine& line, const Legend& legend)
{
    Coverage coverage;
    for (const auto& [symbol, count] : line.tally) {
        const bool isKnown = legend.meaningOf(symbol).has_value();
        if (symbol == U' ' || symbol == U'\t') {
            coverage.strayBlanks += isKnown ? 0 : count;
        } else {
            (isKnown ? coverage.known : coverage.unknown) += count;
        }
    }
    return coverage;
}

} // namespace mazewright
