#pragma once

#include "core/map/action.h"
#include "core/map/cell_set.h"

#include <deque>
#include <optional>

namespace mazewright {

/// Breadth-first search with a queue and a visited set: four neighbours, each cell once. It serves maps
/// without pieces, in a byte a cell.
class CellSearch {
public:
    CellSearch(CellSet open, Cell origin);

    bool isFinished() const { return m_queue.empty(); }
    /// Takes the next cell off the queue, queues its unseen open neighbours, and returns it.
    Cell step();
    /// Steps until the queue is empty.
    void finish();

    bool hasReached(Cell cell) const;
    std::int64_t reachedCount() const { return m_reachedCount; }
    /// The step from `cell` that leads back towards the origin. Nothing at the origin or where unreached.
    std::optional<Direction> wayBack(Cell cell) const;
    /// A shortest route from the origin to a cell that was reached.
    Route routeTo(Cell cell) const;

private:
    PaddedGrid::Index visitNext();

    CellSet m_open;
    CellSet::Bytes m_arrivals;
    std::deque<PaddedGrid::Index> m_queue;
    std::int64_t m_reachedCount = 1;
};

} // namespace mazewright
