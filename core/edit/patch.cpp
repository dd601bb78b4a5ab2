#include "core/edit/patch.h"

#include "core/base/utf8.h"

namespace mazewright {
namespace {

// Changes that lie closer than this share a splice: the cells between cost less than a splice of their own.
constexpr std::size_t SpliceGap = 32;
// With more changes than this in a row, finding and applying splices takes too long on the largest maps.
constexpr unsigned MaxSplicedCells = 64;

std::string toUtf8(std::string_view cells)
{
    return std::string(cells);
}

std::string toUtf8(std::u32string_view cells)
{
    return utf8::encode(cells);
}

/// The two are equally long, here and below.
unsigned countDifferences(std::string_view one, std::string_view other)
{
    unsigned count = 0;
    for (std::size_t col = 0; col < one.size(); ++col) {
        count += one[col] != other[col] ? 1 : 0;
    }
    return count;
}

template <typename Text>
std::size_t firstDifference(Text one, Text other)
{
    // In blocks first, which the library compares many bytes at a time.
    constexpr std::size_t Block = 128;
    std::size_t col = 0;
    while (col + Block <= one.size() && one.substr(col, Block) == other.substr(col, Block)) {
        col += Block;
    }
    return std::mismatch(one.begin() + col, one.end(), other.begin() + col).first - one.begin();
}

/// How many items two sequences share at their front, and how many more at their back.
template <typename Sequence>
std::pair<int, int> sharedEnds(const Sequence& a, const Sequence& b)
{
    const auto front = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const auto back = std::mismatch(a.rbegin(), a.rend() - front, b.rbegin(), b.rend() - front).first;
    return {static_cast<int>(front), static_cast<int>(back - a.rbegin())};
}

} // namespace

Patch Patch::between(const Draft& before, const Draft& after)
{
    Patch patch;
    const auto [front, back] = sharedEnds(before.rows(), after.rows());
    const int rowsBefore = before.extent().rows;
    const int rowsAfter = after.extent().rows;
    patch.m_rowsAt = std::min(rowsBefore, rowsAfter) - back;
    for (int row = front; row < patch.m_rowsAt; ++row) {
        if (before.row(row) != after.row(row)) {
            patch.addRowEdit(row, before.row(row), after.row(row));
        }
    }
    patch.m_removed.assign(before.rows().begin() + patch.m_rowsAt, before.rows().end() - back);
    patch.m_inserted.assign(after.rows().begin() + patch.m_rowsAt, after.rows().end() - back);
    if (!before.hasHeaderOf(after)) {
        patch.m_headers = {before.withRows({}), after.withRows({})};
    }
    return patch;
}

/// The two must be equally long.
template <typename Text>
std::vector<Patch::Splice> Patch::splicesBetween(Text from, Text to)
{
    std::vector<Splice> splices;
    const auto nextChange = [&](std::size_t col) {
        return col + firstDifference(from.substr(col), to.substr(col));
    };
    for (std::size_t first = nextChange(0); first < from.size();) {
        std::size_t end = first + 1;
        std::size_t next = nextChange(end);
        for (; next < from.size() && next - end < SpliceGap; next = nextChange(end)) {
            end = next + 1;
        }
        splices.push_back({static_cast<int>(first), toUtf8(from.substr(first, end - first)),
                           toUtf8(to.substr(first, end - first))});
        first = next;
    }
    return splices;
}

void Patch::addRowEdit(int row, const Row& before, const Row& after)
{
    RowEdit edit{row};
    if (before.width() != after.width() ||
        countDifferences(before.bytes(), after.bytes()) > MaxSplicedCells) {
        edit.whole = {before, after};
    } else if (before.hasOnlyTiles() && after.hasOnlyTiles()) {
        edit.splices = splicesBetween(before.bytes(), after.bytes());
    } else {
        edit.splices = splicesBetween<std::u32string_view>(before.symbols(), after.symbols());
    }
    m_rowEdits.push_back(std::move(edit));
}

Draft Patch::applied(const Draft& before) const
{
    return exchanged(before, true);
}

Draft Patch::reverted(const Draft& after) const
{
    return exchanged(after, false);
}

Draft Patch::exchanged(const Draft& draft, bool forwards) const
{
    std::vector<Row> rows = draft.rows();
    for (const RowEdit& edit : m_rowEdits) {
        if (edit.whole) {
            rows[edit.row] = forwards ? edit.whole->second : edit.whole->first;
            continue;
        }
        // From the left, so that all before a splice is as it will be. Only a stray takes more than one byte.
        std::string text = rows[edit.row].toUtf8();
        for (const Splice& splice : edit.splices) {
            const bool isAscii = std::ssize(text) == rows[edit.row].width();
            const std::size_t offset =
                isAscii ? splice.col : utf8::encode(utf8::decode(text).substr(0, splice.col)).size();
            text.replace(offset, (forwards ? splice.before : splice.after).size(),
                         forwards ? splice.after : splice.before);
        }
        rows[edit.row] = Row(text);
    }
    const std::vector<Row>& going = forwards ? m_removed : m_inserted;
    const std::vector<Row>& coming = forwards ? m_inserted : m_removed;
    const auto place = rows.begin() + m_rowsAt;
    rows.insert(rows.erase(place, place + std::ssize(going)), coming.begin(), coming.end());
    return (!m_headers ? draft : forwards ? m_headers->second : m_headers->first).withRows(std::move(rows));
}

std::int64_t Patch::storedCells() const
{
    std::size_t cells = 0;
    for (const RowEdit& edit : m_rowEdits) {
        cells += edit.whole ? edit.whole->first.width() + edit.whole->second.width() : 0;
        for (const Splice& splice : edit.splices) {
            cells += utf8::length(splice.before) + utf8::length(splice.after);
        }
    }
    for (const std::vector<Row>* rows : {&m_removed, &m_inserted}) {
        for (const Row& row : *rows) {
            cells += row.width();
        }
    }
    return static_cast<std::int64_t>(cells);
}

std::int64_t Patch::bytes() const
{
    std::size_t overhead =
        sizeof(Patch) + (m_rowEdits.size() + m_removed.size() + m_inserted.size()) * sizeof(RowEdit);
    for (const RowEdit& edit : m_rowEdits) {
        overhead += edit.splices.size() * sizeof(Splice);
    }
    return storedCells() + static_cast<std::int64_t>(overhead);
}

Area changedArea(const Draft& before, const Draft& after)
{
    const Area whole = Area::of(before.extent()).united(Area::of(after.extent()));
    if (before.extent() != after.extent() || before.isLevel() != after.isLevel()) {
        return whole;
    }
    Area area;
    for (int row = whole.top; row < whole.bottom; ++row) {
        const Row& from = before.row(row);
        const Row& to = after.row(row);
        if (from == to) {
            continue;
        }
        const bool linesUp = from.width() == whole.right && to.width() == whole.right && from.hasOnlyTiles();
        // Only what lies outside the area so far can widen it.
        const std::size_t left = area.isEmpty() ? whole.right : area.left;
        const std::size_t right = area.isEmpty() ? 0 : area.right;
        const int front =
            linesUp
                ? static_cast<int>(firstDifference(from.bytes().substr(0, left), to.bytes().substr(0, left)))
                : 0;
        const int back =
            !linesUp ? 0
            : from.bytes().substr(right) == to.bytes().substr(right)
                ? whole.right - area.right
                : static_cast<int>(
                      std::mismatch(from.bytes().rbegin(), from.bytes().rend(), to.bytes().rbegin()).first -
                      from.bytes().rbegin());
        area = area.united({row, front, row + 1, whole.right - back});
    }
    return area;
}

CellSet differences(const Draft& one, const Draft& other)
{
    const PaddedGrid grid(Area::of(one.extent()).united(Area::of(other.extent())).size());
    CellSet::Bytes bytes(grid.length());
    const Area area = changedArea(one, other).intersected(Area::of(grid.size()));
    for (int row = area.top; row < area.bottom; ++row) {
        for (int col = area.left; col < area.right; ++col) {
            bytes[grid.indexOf({row, col})] = one.at({row, col}) != other.at({row, col}) ? 1 : 0;
        }
    }
    return {grid, std::move(bytes)};
}

} // namespace mazewright
