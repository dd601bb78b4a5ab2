#include "core/map/board_layout.h"

namespace mazewright {

BoardLayout::BoardLayout(const CellSet& tiles) : bits(1)
{
    PackedCells::Shape ofCrates{mayTakeCrate};
    PackedCells::Shape ofFilled{
        [](const Tile& tile) { return tile.kind == TileKind::Pit || tile.kind == TileKind::CrackedFloor; }};
    PackedCells::Shape ofBroken{[](const Tile& tile) { return tile.kind == TileKind::CrackedFloor; }};
    PackedCells::Shape ofChaser{[](const Tile& tile) { return tile.kind != TileKind::Wall; }};
    const std::array shapes{&ofCrates, &ofFilled, &ofBroken, &ofChaser};

    std::array<std::int64_t, Tiles.size()> counts{};
    for (PaddedGrid::Index index = 0; index < tiles.grid().length(); ++index) {
        ++counts[tiles.bytes()[index]];
        const Tile& tile = Tiles[tiles.bytes()[index]];
        if (tile.hasCrate()) {
            ofCrates.atFirst.push_back(tiles.grid().cellAt(index));
        } else if (tile.kind == TileKind::Chaser) {
            ofChaser.atFirst.push_back(tiles.grid().cellAt(index));
        }
        if (tile.hasPad()) {
            pads.push_back(tiles.grid().cellAt(index));
        }
    }
    for (PackedCells::Shape* shape : shapes) {
        for (std::size_t tile = 0; tile < Tiles.size(); ++tile) {
            shape->candidates += shape->isCandidate(Tiles[tile]) ? counts[tile] : 0;
        }
    }
    crateCount = static_cast<int>(ofCrates.atFirst.size());
    hasChaser = !ofChaser.atFirst.empty();
    ofCrates.capacity = crateCount;
    ofFilled.capacity = std::min(ofCrates.capacity, ofFilled.candidates);
    ofBroken.capacity = ofBroken.candidates;
    ofChaser.capacity = std::ssize(ofChaser.atFirst);

    const auto place = [&](const PackedCells::Shape& shape) {
        PackedCells cells(tiles, shape, bits);
        bits = cells.endBit();
        return cells;
    };
    chaser = place(ofChaser);
    crates = place(ofCrates);
    filled = place(ofFilled);
    broken = place(ofBroken);
}

} // namespace mazewright
