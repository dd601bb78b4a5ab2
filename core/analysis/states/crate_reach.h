#pragma once

#include "core/map/board_now.h"
#include "core/map/transition.h"

#include <optional>
#include <vector>

namespace mazewright {

/// Where crates might ever get to, whatever the player and the other pieces do. It errs only towards
/// hope, so a search may leave out what it shows to be lost. Property tests hold it to that.
class CrateReach {
public:
    /// The map must outlive it. Without pads no crate is needed, and nothing is ever hopeless.
    explicit CrateReach(const TileMap& map);

    /// Whether the move's push has left too few crates that can still get to the pads.
    bool isHopeless(const Move& move) const
    {
        return m_hasPads && move.events.pushed() && isHopelessPush(move);
    }
    /// The same for a state by itself, which also tells if there is a pad that no crate can get to.
    bool isHopeless(const State& state) const;

    // These are the reasons for that, in reading order.
    /// The crates that can never reach a pad, and those that can never move again and stand on none.
    std::vector<Cell> lostCrates(const State& state) const;
    std::vector<Cell> padsOutOfReach(const State& state) const;

    /// The cells where a crate can stand, but never reach a pad from.
    CellSet deadCells() const;

private:
    /// A crate that is taken to stay where it is, and the others that were before it.
    struct Assumed {
        Cell cell;
        const Assumed* earlier = nullptr;
        int depth = 0;
    };
    enum class Freezing : std::uint8_t { CanMove, OnPads, OffAPad };
    enum class Way : std::uint8_t { Forwards, Backwards };

    bool isHopelessPush(const Move& move) const;
    bool isLive(Cell cell) const { return m_live[m_grid.indexOf(cell)] != 0; }
    bool mayHoldCrate(Cell cell) const;
    bool mayPush(Cell crate, Action step) const;
    bool mayStop(Cell cell, Action step) const;
    CellSet::Bytes flood(std::vector<Cell> waiting, Way way) const;
    Freezing freezingOf(const BoardNow& board, const Assumed& crate) const;

    const TileMap& m_map;
    const PaddedGrid& m_grid;
    bool m_hasPads;
    /// The crates beyond one for each pad. They may fill pits, or be left anywhere.
    int m_spareCrates;
    /// By the index of a cell: whether a crate that stands there might get to a pad.
    CellSet::Bytes m_live;
};

} // namespace mazewright
