#include "core/edit/patch.h"

#include "core/base/utf8.h"

namespace mazewright {
namespace {

// Changes that lie closer than this share a splice: the cells between cost less than a splice of their own.
constexpr int SpliceGap = 32;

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

void Patch::addRowEdit(int row, const Row& before, const Row& after)
{
    const std::u32string from = before.symbols();
    const std::u32string to = after.symbols();
    const auto [front, back] = sharedEnds(from, to);
    RowEdit edit{row, {}};
    const auto addSplice = [&](int col, int fromEnd, int toEnd) {
        edit.splices.push_back({col, utf8::encode(std::u32string_view(from).substr(col, fromEnd - col)),
                                utf8::encode(std::u32string_view(to).substr(col, toEnd - col))});
    };

    if (from.size() != to.size()) {
        addSplice(front, before.width() - back, after.width() - back);
    } else {
        const int right = before.width() - back;
        int first = front;
        int last = front;
        for (int col = front; col < right; ++col) {
            if (from[col] == to[col]) {
                continue;
            }
            if (col - last > SpliceGap) {
                addSplice(first, last + 1, last + 1);
                first = col;
            }
            last = col;
        }
        addSplice(first, last + 1, last + 1);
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
        std::u32string cells = rows[edit.row].symbols();
        for (const Splice& splice : edit.splices) {
            cells.replace(splice.col, utf8::length(forwards ? splice.before : splice.after),
                          utf8::decode(forwards ? splice.after : splice.before));
        }
        rows[edit.row] = Row(cells);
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
        const auto [front, back] = linesUp ? sharedEnds(from.bytes(), to.bytes()) : std::pair(0, 0);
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
