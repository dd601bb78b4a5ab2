#include "core/edit/regions.h"

#include "core/analysis/reach.h"
#include "core/edit/patch.h"

namespace mazewright {
namespace {

template <typename Predicate>
CellSet cellsWhere(const Draft& draft, Predicate isMember)
{
    const PaddedGrid grid(draft.extent());
    CellSet::Bytes bytes(grid.length());
    for (int index = 0; index < grid.size().rows; ++index) {
        const Row& row = draft.row(index);
        const auto first = bytes.begin() + grid.indexOf({index, 0});
        if (row.hasStrays()) {
            std::ranges::transform(row.symbols(), first, isMember);
        } else {
            std::ranges::transform(row.bytes(), first, isMember);
        }
    }
    return {grid, std::move(bytes)};
}

} // namespace

CellSet openCellsOf(const Draft& draft)
{
    return cellsWhere(draft,
                      [](auto symbol) { return symbol != static_cast<decltype(symbol)>(symbols::Wall); });
}

CellSet regionAt(const Draft& draft, Cell cell)
{
    if (!draft.at(cell)) {
        return {};
    }
    return reachableFrom(
        cellsWhere(draft, [wanted = *draft.at(cell)](Symbol symbol) { return symbol == wanted; }), cell);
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
