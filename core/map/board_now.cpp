#include "core/map/board_now.h"

namespace mazewright {

Symbol BoardNow::symbolAt(Cell cell) const
{
    const Tile& ground = groundAt(cell);
    if (hasChaser(cell)) {
        return tileOf(TileKind::Chaser).symbol;
    }
    if (hasCrate(cell)) {
        return tileOf(ground.kind == TileKind::Pad ? TileKind::CrateOnPad : TileKind::Crate).symbol;
    }
    if (m_map.isSpent(cell, m_state)) {
        return symbols::Floor;
    }
    return isMarker(m_map.symbolAt(cell)) ? m_map.symbolAt(cell) : ground.symbol;
}

std::vector<Cell> BoardNow::pits() const
{
    std::vector<Cell> cells = m_map.cellsWhere(
        [](const Tile& tile) { return tile.kind == TileKind::Pit || tile.kind == TileKind::CrackedFloor; });
    std::erase_if(cells, [this](Cell cell) { return groundAt(cell).kind != TileKind::Pit; });
    return cells;
}

int BoardNow::emptyPads() const
{
    return static_cast<int>(
        std::ranges::count_if(m_layout.pads, [this](Cell pad) { return !hasCrate(pad); }));
}

Draft draftNow(const Draft& draft, const TileMap& map, const State& state)
{
    if (!map.hasPieces() || draft.extent() != map.size()) {
        return draft;
    }
    const BoardNow board(map, state);
    return draft.rewritten([&](int row, auto& cells) {
        for (int col = 0; col < std::ssize(cells); ++col) {
            cells[col] = board.symbolAt({row, col});
        }
    });
}

} // namespace mazewright
