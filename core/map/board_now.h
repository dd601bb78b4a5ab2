#pragma once

#include "core/map/draft.h"
#include "core/map/tile_map.h"

#include <optional>
#include <vector>

namespace mazewright {

/// What is on the cells of a map in one state. Whatever draws or explains a game asks this, as the map itself
/// never changes. Both must outlive it. A cell must be in the map or next to it.
class BoardNow {
public:
    BoardNow(const TileMap& map, const State& state) : m_map(map), m_layout(map.layout()), m_state(state) {}

    /// What lies under any crate or chaser. The start, the exit and a pit that has been filled are floor.
    const Tile& groundAt(Cell cell) const
    {
        using enum TileKind;
        const Tile& tile = m_map.tileAt(cell);
        switch (tile.kind) {
        case Crate:
        case Chaser:
            return tileOf(Floor);
        case CrateOnPad:
            return PadTile;
        case ShutBars:
        case OpenBars:
            return (tile.kind == ShutBars) == isSwitched() ? OpenBarsTile : ShutBarsTile;
        case CrackedFloor:
            return m_layout.broken.contains(m_state.changes, cell) ? pitOrFloorAt(cell) : tile;
        case Pit:
            return pitOrFloorAt(cell);
        default:
            return tile;
        }
    }
    bool hasCrate(Cell cell) const { return m_layout.crates.contains(m_state.changes, cell); }
    bool hasChaser(Cell cell) const
    {
        return m_layout.hasChaser && m_layout.chaser.contains(m_state.changes, cell);
    }
    bool isFilled(Cell cell) const { return m_layout.filled.contains(m_state.changes, cell); }
    /// Whether the bars are the other way round from the start.
    bool isSwitched() const { return (m_state.changes.front() & BoardLayout::SwitchedBit) != 0; }

    /// As a map's text would have the cell now, with floor for what has been picked up or unlocked.
    Symbol symbolAt(Cell cell) const;

    std::optional<Cell> chaser() const
    {
        return m_layout.hasChaser ? std::optional(m_layout.chaser.only(m_state.changes)) : std::nullopt;
    }
    // These two are in reading order.
    std::vector<Cell> crates() const { return m_layout.crates.cells(m_state.changes); }
    std::vector<Cell> pits() const;
    /// How many pads have no crate.
    int emptyPads() const;

private:
    static constexpr const Tile& PadTile = tileOf(TileKind::Pad);
    static constexpr const Tile& PitTile = tileOf(TileKind::Pit);
    static constexpr const Tile& OpenBarsTile = tileOf(TileKind::OpenBars);
    static constexpr const Tile& ShutBarsTile = tileOf(TileKind::ShutBars);

    const Tile& pitOrFloorAt(Cell cell) const { return isFilled(cell) ? tileOf(TileKind::Floor) : PitTile; }

    const TileMap& m_map;
    const BoardLayout& m_layout;
    const State& m_state;
};

/// The draft of the map, with each piece as `BoardNow::symbolAt` has it.
Draft draftNow(const Draft& draft, const TileMap& map, const State& state);

} // namespace mazewright
