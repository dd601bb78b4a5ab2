#pragma once

#include "core/analysis/distances.h"
#include "core/analysis/search.h"
#include "core/map/draft.h"

namespace mazewright {

/// The reference search from a start towards an exit, at any one of its steps. It keeps no earlier steps:
/// going back searches again, so its memory follows the cells alone.
class SearchWalk {
public:
    enum class Outcome : std::uint8_t { Queued, Seen, Wall, Outside };

    /// A cell that was taken off the queue, and what became of each neighbour, by the number of its
    /// direction.
    struct Visit {
        Cell cell;
        int distance = 0;
        std::array<Outcome, 4> neighbours{};
    };

    SearchWalk(const CellSet& open, Cell start, Cell exit);

    int steps() const { return m_steps; }
    /// The step that takes the exit off the queue, or leaves the queue empty.
    int lastStep() const { return m_lastStep; }
    void seek(int wanted);

    /// Nothing before the first step.
    const std::optional<Visit>& visit() const { return m_visit; }
    bool hasFoundExit() const { return m_visit && m_visit->cell == m_exit; }
    const Search& search() const { return m_search; }
    /// Of every cell that has been visited or queued.
    Distances distances() const { return {m_open.grid(), m_distances}; }

private:
    void restart();
    void advance();

    CellSet m_open;
    Cell m_start;
    Cell m_exit;
    Search m_search;
    std::vector<int> m_distances;
    std::optional<Visit> m_visit;
    int m_steps = 0;
    int m_lastStep = 0;
};

} // namespace mazewright
