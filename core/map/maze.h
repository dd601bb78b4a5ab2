#pragma once

#include "core/map/cell_set.h"

namespace mazewright {

/// A map that passed every check. Only validation makes one, so whatever takes a Maze cannot be handed an
/// invalid map. It never changes, and copies share the cells.
class Maze {
public:
    Size size() const { return m_open.size(); }
    Cell start() const { return m_start; }
    Cell exit() const { return m_exit; }
    /// The byte of each is 1.
    const CellSet& openCells() const { return m_open; }
    /// Inside the map and not a wall.
    bool canStandOn(Cell cell) const { return m_open.contains(cell); }

    /// Whether the two came from one validation, which takes no time to tell.
    bool isCopyOf(const Maze& other) const { return m_open.isCopyOf(other.m_open); }

private:
    friend class Validator;
    Maze(CellSet open, Cell start, Cell exit) : m_open(std::move(open)), m_start(start), m_exit(exit) {}

    CellSet m_open;
    Cell m_start;
    Cell m_exit;
};

} // namespace mazewright
