#pragma once

#include "core/base/random.h"
#include "core/map/cell.h"
#include "core/map/cell_set.h"

#include <cstdint>
#include <deque>
#include <stop_token>
#include <vector>

namespace mazewright {

/// Ground in which corridors grow without ever meeting. They keep to a lattice where they can: its rooms are
/// the cells of every second row and column, which leaves walls one cell thick.
///
/// What is drawn from the random numbers, and in which order, is fixed: a released seed must keep its maze.
class Thicket {
public:
    using Index = PaddedGrid::Index;

    /// `open` stays open, and `ground` may be opened. `room` is any one room of the lattice.
    Thicket(const CellSet& open, const CellSet& ground, Cell room);

    const PaddedGrid& grid() const { return m_grid; }
    bool isOpen(Index index) const { return (m_cells[index] & Open) != 0; }
    bool mayOpen(Index index) const { return (m_cells[index] & (Open | Ground)) == Ground; }
    int openNeighbours(Index index) const;
    void open(Index index) { m_cells[index] |= Open; }
    void close(Index index) { m_cells[index] &= ~Open; }
    CellSet openCells() const;

    /// Grows a winding tree in each part of the lattice that is still free. Returns a room of each.
    std::vector<Index> fillLattice(Random& random, const std::stop_token& stop);
    /// Fills the ground with false branches that begin on these open cells.
    void branchFrom(std::vector<Index> trunk, Random& random, const std::stop_token& stop);

private:
    enum Flag : std::uint8_t { Open = 1, Ground = 2, Room = 4 };
    /// The cells of a corridor, from where it began to where it grows.
    using Branch = std::vector<Index>;

    /// Whether a corridor that enters the cell by this step touches nothing else, not even at a corner.
    bool isClear(Index cell, Direction step) const;
    /// Each lengthens the branch, or returns false.
    bool growToARoom(Branch& branch, Random& random);
    bool growOffTheLattice(Branch& branch);
    void takeBack(Branch& branch, std::size_t length);
    /// Grows for so many turns, and goes back along the branch wherever it is stuck.
    void explore(Branch& branch, std::size_t turns, Random& random, const std::stop_token& stop);
    std::deque<Branch> firstBranches(const std::vector<Index>& trunk, Random& random);

    PaddedGrid m_grid;
    CellSet::Bytes m_cells;
};

} // namespace mazewright
