#include "core/map/draft.h"

#include "core/base/utf8.h"

namespace mazewright {
namespace {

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

bool hasPieceWhere(const Draft& draft, bool (*isWanted)(Symbol))
{
    // The test is made once for each symbol, rather than for each of millions of cells.
    std::array<bool, TileIndices.size()> isWantedByte{};
    for (const Tile& tile : Tiles) {
        isWantedByte[tile.symbol] = isWanted(tile.symbol);
    }
    return draft.isLevel() && std::ranges::any_of(draft.rows(), [&](const Row& row) {
               return !row.isPlain() && std::ranges::any_of(row.bytes(), [&](unsigned char byte) {
                   return isWantedByte[byte];
               });
           });
}

} // namespace

Row::Row(std::string_view utf8Text)
    : m_cells(isNative(utf8Text) ? std::make_shared<const Cells>(Cells{std::string(utf8Text), {}})
                                 : Row(utf8::decode(utf8Text)).m_cells)
{
}

Row::Row(std::u32string_view rowSymbols)
{
    std::string bytes(rowSymbols.size(), StrayByte);
    std::ranges::transform(rowSymbols, bytes.begin(), [](Symbol symbol) {
        return tileOf(symbol) ? static_cast<char>(symbol) : StrayByte;
    });
    Cells cells{std::move(bytes), {}};
    cells.isPlain = isNative(cells.bytes);
    if (cells.bytes.find(StrayByte) != std::string::npos) {
        cells.codePoints = rowSymbols;
    }
    m_cells = std::make_shared<const Cells>(std::move(cells));
}

std::u32string Row::symbols() const
{
    return hasOnlyTiles() ? std::u32string(m_cells->bytes.begin(), m_cells->bytes.end())
                          : m_cells->codePoints;
}

std::string Row::toUtf8() const
{
    return hasOnlyTiles() ? m_cells->bytes : utf8::encode(m_cells->codePoints);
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

Draft Draft::withRows(std::vector<Row> rows) const
{
    Draft result(std::move(rows));
    result.m_header = m_header;
    return result;
}

Draft Draft::withHeader(std::optional<LevelHeader> header) const
{
    Draft result = *this;
    result.m_header = header ? std::make_shared<const LevelHeader>(std::move(*header)) : nullptr;
    return result;
}

Draft Draft::withMovement(const Movement& newMovement) const
{
    LevelHeader header = *asLevel().header();
    const std::string field = header.value("movement");
    const bool isBadField = !field.empty() && !parseMovement(field);
    if (newMovement == movement() && !isBadField) {
        return *this;
    }
    header.setMovement(newMovement);
    return withHeader(std::move(header));
}

Draft Draft::withField(std::string_view name, const std::string& value) const
{
    if (!isLevel() && value.empty()) {
        return *this;
    }
    LevelHeader header = *asLevel().header();
    header.set(name, value);
    return withHeader(std::move(header));
}

bool Draft::hasPieces() const
{
    return hasPieceWhere(*this, isPiece);
}

bool Draft::changesBoard() const
{
    return hasPieceWhere(*this, mazewright::changesBoard);
}

ActionList Draft::actions() const
{
    const bool hasChaser =
        hasPieceWhere(*this, [](Symbol symbol) { return isOfKind(symbol, TileKind::Chaser); });
    return hasChaser ? withWaiting(movement().actions()) : movement().actions();
}

std::string Draft::toText() const
{
    return m_header ? headerText() + rowsText() : rowsText();
}

std::string Draft::headerText() const
{
    return m_header ? m_header->toText(changesBoard() ? 2 : 1) : std::string();
}

std::string Draft::rowsText() const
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
