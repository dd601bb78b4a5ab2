#pragma once

#include "core/map/action.h"
#include "core/map/board_layout.h"
#include "core/map/cell_set.h"
#include "core/map/movement.h"
#include "core/map/state.h"
#include "core/map/tiles.h"

#include <cassert>
#include <memory>
#include <string>

namespace mazewright {

/// The most states that a fixed board may have, if it has pieces or another movement than walking.
constexpr std::int64_t MaxStates = std::int64_t{1} << 24;

/// A rectangle of tiles with one start and one exit, whether or not it can be won. It never changes, and
/// copies share the cells.
class TileMap {
public:
    /// Each byte is an index into Tiles, with floor under the start and the exit. With `mayHavePieces` off,
    /// all must be wall or floor. It may have at most MaxHeldBits key letters and gems.
    TileMap(CellSet tiles, Cell start, Cell exit, bool mayHavePieces);

    Size size() const { return m_tiles.size(); }
    Cell start() const { return m_start; }
    Cell exit() const { return m_exit; }
    /// All but the walls. Without pieces, the byte of each is 1.
    const CellSet& openCells() const { return m_tiles; }
    bool isOpen(Cell cell) const { return m_tiles.contains(cell); }

    const Movement& movement() const { return m_movement; }
    /// Those of the movement, and with a chaser also waiting.
    const ActionList& actions() const { return m_actions; }
    /// The last step. Nothing before the first, or where no turn is forbidden.
    std::optional<Action> headingOf(const State& state) const
    {
        return state.heading == 0 ? std::nullopt
                                  : std::optional(m_movement.steps()[static_cast<int>(state.heading) - 1]);
    }

    /// The cell must be in the map or next to it, where all is wall. The start and the exit are floor.
    const Tile& tileAt(Cell cell) const { return Tiles[m_tiles.bytes()[m_tiles.grid().indexOf(cell)]]; }
    /// As in the map's text.
    Symbol symbolAt(Cell cell) const
    {
        return cell == m_start ? symbols::Start : cell == m_exit ? symbols::Exit : tileAt(cell).symbol;
    }
    bool hasPieces() const { return m_pieces != nullptr; }
    bool has(const Tile& tile) const { return m_pieces && m_pieces->isPresent[TileIndices[tile.symbol]]; }
    bool has(TileKind kind) const;
    /// The cells whose tiles pass the test, in reading order.
    template <typename Predicate>
    std::vector<Cell> cellsWhere(Predicate isWanted) const
    {
        std::vector<Cell> cells;
        for (int row = 0; row < size().rows; ++row) {
            for (Cell cell{row, 0}; cell.col < size().cols; ++cell.col) {
                if (isWanted(tileAt(cell))) {
                    cells.push_back(cell);
                }
            }
        }
        return cells;
    }
    /// Whether some move may cost more than 1.
    bool hasCosts() const;

    /// The bit of the key with this number. Zero if the map has no such key.
    Held keyBit(int number) const { return m_pieces ? m_pieces->keyBits[number] : 0; }
    Held gemBits() const { return m_pieces ? m_pieces->gemBits : 0; }
    /// The bit of the key or the gem that lies on the cell, or zero.
    Held itemAt(Cell cell) const;
    /// Whether the cell's key or gem has been taken, or its door unlocked, in that state.
    bool isSpent(Cell cell, const State& state) const;
    /// Such as "ac".
    std::string keysIn(Held held) const;
    int gemsIn(Held held) const;

    /// The other portal with the cell's digit.
    Cell twinOf(Cell portal) const;
    /// The last cell of the straight stretch of ice that goes on from `ice`.
    Cell endOfIce(Cell ice, Direction direction) const;

    int heldBits() const { return m_pieces ? m_pieces->heldBits : 0; }
    const BoardLayout& layout() const { return *m_layout; }
    /// Whether each of its tiles passes `keepsBoardFixed`. Its states are then known without a search: there
    /// is one for each cell, walls included, each set of things held, and each heading. A map with more than
    /// MaxStates of those, which is only ever made to try a change, counts as a board that changes.
    bool isFixedBoard() const { return m_isFixedBoard; }
    /// On any other board it is how many the proof has met, and until then MaxStates. Games may get into
    /// more.
    int stateCount() const
    {
        return isFixedBoard() ? static_cast<int>(size().cellCount()) * m_movement.headingCount() << heldBits()
                              : m_countedStates;
    }
    /// Maps that are made from the result keep the count, as a guess at the work that they will take.
    TileMap withStateCount(int count) const;

    /// Whether the player's part of the state is possible on the map.
    bool hasState(const State& state) const
    {
        return size().contains(state.cell) && state.held >> heldBits() == 0 &&
               state.heading < static_cast<std::uint32_t>(m_movement.headingCount());
    }
    /// The states of a fixed board are numbered by their heading, then by what is held, and then row by row.
    /// Values files and the Python package publish these numbers.
    int numberOf(const State& state) const
    {
        assert(isFixedBoard() && hasState(state));
        const auto layer = static_cast<int>(state.heading << heldBits() | state.held);
        return (layer * size().rows + state.cell.row) * size().cols + state.cell.col;
    }
    State stateAt(int number) const;

    /// The same map with floor in the cells whose tiles pass the test.
    template <typename Predicate>
    TileMap withFloorFor(Predicate isReplaced) const
    {
        CellSet::Bytes bytes = m_tiles.bytes();
        for (std::uint8_t& byte : bytes) {
            byte = byte != 0 && isReplaced(Tiles[byte]) ? 1 : byte;
        }
        return withTiles(std::move(bytes));
    }
    /// The same map with another tile in these cells.
    TileMap with(const std::vector<Cell>& cells, Symbol symbol) const;

    TileMap withMovement(const Movement& movement) const;

    /// Whether the two share their cells and have the same movement, which takes no time to tell.
    bool isCopyOf(const TileMap& other) const
    {
        return m_tiles.isCopyOf(other.m_tiles) && m_movement == other.m_movement;
    }

private:
    struct Pieces {
        std::array<bool, Tiles.size()> isPresent{};
        std::array<Held, KeyLetters> keyBits{};
        Held gemBits = 0;
        int heldBits = 0;
        bool changesBoard = false;
        std::vector<Cell> gems;
        std::vector<Cell> portals;
        // For each row, and each column, the places where ice begins and the places just past where it ends.
        std::vector<std::vector<std::int16_t>> iceInRows;
        std::vector<std::vector<std::int16_t>> iceInColumns;
    };

    TileMap withTiles(CellSet::Bytes bytes) const;
    std::shared_ptr<const Pieces> findPieces() const;
    void findIce(Pieces& pieces) const;
    void takeMovement(const Movement& movement);

    CellSet m_tiles;
    Cell m_start;
    Cell m_exit;
    std::shared_ptr<const Pieces> m_pieces;
    /// It is never null.
    std::shared_ptr<const BoardLayout> m_layout;
    Movement m_movement;
    ActionList m_actions;
    bool m_isFixedBoard = true;
    int m_countedStates = MaxStates;
};

} // namespace mazewright
