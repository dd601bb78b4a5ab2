#include "core/map/draft.h"

#include "core/base/utf8.h"

namespace mazewright {
namespace {

// A table, because the branches of isStray() are mispredicted on every other cell of a maze.
constexpr auto StrayBytes = [] {
    std::array<bool, 256> table{};
    for (Symbol symbol = 0; symbol < table.size(); ++symbol) {
        table[symbol] = isStray(symbol);
    }
    return table;
}();

bool isNative(std::string_view text)
{
    // With no early exit and no table, the compiler compares many bytes at a time.
    std::uint8_t hasStray = 0;
    for (const std::uint8_t byte : text) {
        const auto apart = [byte](std::uint8_t symbol) -> std::uint8_t { return byte ^ symbol; };
        hasStray |= std::min(std::min(apart('#'), apart('.')), std::min(apart('S'), apart('E')));
    }
    return hasStray == 0;
}

} // namespace

Row::Row(std::string_view utf8Text)
    : m_cells(isNative(utf8Text) ? std::make_shared<const Cells>(Cells{std::string(utf8Text), {}})
                                 : Row(utf8::decode(utf8Text)).m_cells)
{
}

Row::Row(std::u32string_view rowSymbols)
{
    Cells cells{std::string(rowSymbols.size(), StrayByte), {}};
    std::ranges::transform(rowSymbols, cells.bytes.begin(), [](Symbol symbol) {
        return symbol >= StrayBytes.size() || StrayBytes[symbol] ? StrayByte : static_cast<char>(symbol);
    });
    if (cells.bytes.find(StrayByte) != std::string::npos) {
        cells.codePoints = rowSymbols;
    }
    m_cells = std::make_shared<const Cells>(std::move(cells));
}

std::u32string Row::symbols() const
{
    return hasStrays() ? m_cells->codePoints : std::u32string(m_cells->bytes.begin(), m_cells->bytes.end());
}

std::string Row::toUtf8() const
{
    return hasStrays() ? utf8::encode(m_cells->codePoints) : m_cells->bytes;
}

bool Row::operator==(const Row& other) const
{
    return m_cells == other.m_cells ||
           (m_cells->bytes == other.m_cells->bytes && m_cells->codePoints == other.m_cells->codePoints);
}

Draft::Draft(std::vector<Row> rows) : m_rows(std::move(rows))
{
    for (const Row& each : m_rows) {
        m_width = std::max(m_width, each.width());
    }
}

Draft Draft::fromText(std::string_view text)
{
    std::vector<Row> rows;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        rows.emplace_back(line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return Draft(std::move(rows));
}

std::string Draft::toText() const
{
    std::string text;
    text.reserve(extent().cellCount() + m_rows.size());
    for (const Row& each : m_rows) {
        text += each.toUtf8();
        text += '\n';
    }
    return text;
}

} // namespace mazewright
