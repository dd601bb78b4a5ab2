#include "core/map/tile_map.h"

#include <algorithm>
#include <bit>

namespace mazewright {

TileMap::TileMap(CellSet tiles, Cell start, Cell exit, bool mayHavePieces)
    : m_tiles(std::move(tiles)),
      m_start(start),
      m_exit(exit),
      m_pieces(mayHavePieces ? findPieces() : nullptr),
      m_layout(m_pieces && m_pieces->changesBoard ? std::make_shared<BoardLayout>(m_tiles)
                                                  : std::make_shared<BoardLayout>())
{
    takeMovement(Movement());
}

void TileMap::takeMovement(const Movement& movement)
{
    m_movement = movement;
    m_actions = m_layout->hasChaser ? withWaiting(movement.actions()) : movement.actions();
    const bool isNumbered = size().cellCount() * movement.headingCount() << heldBits() <= MaxStates;
    m_isFixedBoard = m_pieces ? !m_pieces->changesBoard && isNumbered : isNumbered || movement.isWalking();
}

std::shared_ptr<const TileMap::Pieces> TileMap::findPieces() const
{
    auto pieces = std::make_shared<Pieces>();
    const CellSet::Bytes& bytes = m_tiles.bytes();
    for (PaddedGrid::Index index = 0; index < std::ssize(bytes); ++index) {
        pieces->isPresent[bytes[index]] = true;
        const TileKind kind = Tiles[bytes[index]].kind;
        if (kind == TileKind::Gem) {
            pieces->gems.push_back(m_tiles.grid().cellAt(index));
        } else if (kind == TileKind::Portal) {
            pieces->portals.push_back(m_tiles.grid().cellAt(index));
        }
    }
    const auto isPresent = [&](const Tile& tile) { return pieces->isPresent[TileIndices[tile.symbol]]; };
    if (std::ranges::none_of(Tiles, [&](const Tile& tile) { return tile.isPiece() && isPresent(tile); })) {
        return nullptr;
    }
    pieces->changesBoard = std::ranges::any_of(
        Tiles, [&](const Tile& tile) { return changesBoard(tile.symbol) && isPresent(tile); });
    for (int number = 0; number < KeyLetters; ++number) {
        if (isPresent(tileOf(TileKind::Key, number))) {
            pieces->keyBits[number] = Held{1} << pieces->heldBits;
            ++pieces->heldBits;
        }
    }
    assert(pieces->heldBits + std::ssize(pieces->gems) <= MaxHeldBits);
    pieces->gemBits = ((Held{1} << pieces->gems.size()) - 1) << pieces->heldBits;
    pieces->heldBits += static_cast<int>(pieces->gems.size());
    if (isPresent(tileOf(TileKind::Ice))) {
        findIce(*pieces);
    }
    return pieces;
}

void TileMap::findIce(Pieces& pieces) const
{
    const std::uint8_t ice = TileIndices[tileOf(TileKind::Ice).symbol];
    const PaddedGrid::Index up = m_tiles.grid().steps()[mazewright::numberOf(Direction::Up)];
    pieces.iceInRows.resize(size().rows + 1);
    pieces.iceInColumns.resize(size().cols + 1);
    for (int row = 0; row <= size().rows; ++row) {
        const std::uint8_t* const tiles = &m_tiles.bytes()[m_tiles.grid().indexOf({row, 0})];
        for (int col = 0; col <= size().cols; ++col) {
            if ((tiles[col] == ice) != (tiles[col - 1] == ice)) {
                pieces.iceInRows[row].push_back(static_cast<std::int16_t>(col));
            }
            if ((tiles[col] == ice) != (tiles[col + up] == ice)) {
                pieces.iceInColumns[col].push_back(static_cast<std::int16_t>(row));
            }
        }
    }
}

bool TileMap::has(TileKind kind) const
{
    return std::ranges::any_of(Tiles, [&](const Tile& tile) { return tile.kind == kind && has(tile); });
}

bool TileMap::hasCosts() const
{
    return m_movement.hasCosts() ||
           std::ranges::any_of(Tiles, [this](const Tile& tile) { return tile.cost != 1 && has(tile); });
}

Held TileMap::itemAt(Cell cell) const
{
    const Tile& tile = tileAt(cell);
    if (tile.kind == TileKind::Gem) {
        const auto number = std::ranges::find(m_pieces->gems, cell) - m_pieces->gems.begin();
        return Held{1} << (std::countr_zero(gemBits()) + number);
    }
    return tile.kind == TileKind::Key ? keyBit(tile.number) : 0;
}

bool TileMap::isSpent(Cell cell, const State& state) const
{
    const Tile& tile = tileAt(cell);
    return (state.held & (tile.kind == TileKind::Door ? keyBit(tile.number) : itemAt(cell))) != 0;
}

std::string TileMap::keysIn(Held held) const
{
    std::string letters;
    for (int number = 0; number < KeyLetters; ++number) {
        if ((held & keyBit(number)) != 0) {
            letters += static_cast<char>(tileOf(TileKind::Key, number).symbol);
        }
    }
    return letters;
}

int TileMap::gemsIn(Held held) const
{
    return std::popcount(held & gemBits());
}

Cell TileMap::twinOf(Cell portal) const
{
    const auto twin = std::ranges::find_if(m_pieces->portals, [&](Cell other) {
        return other != portal && tileAt(other).symbol == tileAt(portal).symbol;
    });
    return twin == m_pieces->portals.end() ? portal : *twin;
}

Cell TileMap::endOfIce(Cell ice, Direction direction) const
{
    assert(tileAt(ice).kind == TileKind::Ice);
    if (tileAt(neighbour(ice, direction)).kind != TileKind::Ice) {
        return ice;
    }
    // Looked up rather than walked, or judging a level would cost its cells times the length of its slides.
    const bool isAcross = direction == Direction::Left || direction == Direction::Right;
    const std::vector<std::int16_t>& edges =
        isAcross ? m_pieces->iceInRows[ice.row] : m_pieces->iceInColumns[ice.col];
    int& along = isAcross ? ice.col : ice.row;
    const auto past = std::ranges::upper_bound(edges, along);
    along = direction == Direction::Right || direction == Direction::Down ? *past - 1 : *std::prev(past);
    return ice;
}

State TileMap::stateAt(int number) const
{
    assert(isFixedBoard() && number >= 0 && number < stateCount());
    const int row = number / size().cols;
    const auto layer = static_cast<std::uint32_t>(row / size().rows);
    return {.cell = {row % size().rows, number % size().cols},
            .held = layer & ((Held{1} << heldBits()) - 1),
            .heading = layer >> heldBits()};
}

TileMap TileMap::with(const std::vector<Cell>& cells, Symbol symbol) const
{
    CellSet::Bytes bytes = m_tiles.bytes();
    for (const Cell cell : cells) {
        bytes[m_tiles.grid().indexOf(cell)] = TileIndices[symbol];
    }
    return withTiles(std::move(bytes));
}

TileMap TileMap::withTiles(CellSet::Bytes bytes) const
{
    const TileMap changed(CellSet(m_tiles.grid(), std::move(bytes)), m_start, m_exit, hasPieces());
    return changed.withMovement(m_movement).withStateCount(m_countedStates);
}

TileMap TileMap::withMovement(const Movement& movement) const
{
    TileMap moved = *this;
    moved.takeMovement(movement);
    return moved;
}

TileMap TileMap::withStateCount(int count) const
{
    TileMap counted = *this;
    counted.m_countedStates = count;
    return counted;
}

} // namespace mazewright
