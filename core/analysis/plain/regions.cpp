#include "core/analysis/plain/regions.h"

#include "core/analysis/plain/reach.h"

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
        if (!row.hasOnlyTiles()) {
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

CellSet tilesOf(const Draft& draft)
{
    if (!draft.isLevel()) {
        return openCellsOf(draft);
    }
    return cellsWhere(draft,
                      [](Symbol symbol) { return TileIndices[isMarker(symbol) ? symbols::Floor : symbol]; });
}

CellSet regionAt(const Draft& draft, Cell cell)
{
    if (!draft.at(cell)) {
        return {};
    }
    return reachableFrom(
        cellsWhere(draft, [wanted = *draft.at(cell)](Symbol symbol) { return symbol == wanted; }), cell);
}

} // namespace mazewright
