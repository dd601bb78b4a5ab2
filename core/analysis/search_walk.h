#pragma once

#include "core/analysis/distances.h"
#include "core/analysis/state_search.h"

namespace mazewright {

/// The search from the start for a win, at any one of its steps. It keeps no earlier steps: going back
/// searches again, so its memory follows the states alone.
class SearchWalk {
public:
    enum class Outcome : std::uint8_t { Queued, Seen, Refused, Falls, Won };

    /// A state that was taken off the queue, and what became of each action, by its number.
    struct Visit {
        State state;
        int distance = 0;
        std::array<Move, 4> moves{};
        std::array<Outcome, 4> outcomes{};
    };

    /// The map must outlive the walk.
    explicit SearchWalk(const TileMap& map);

    int steps() const { return m_steps; }
    /// The step that takes a win off the queue, or leaves the queue empty.
    int lastStep() const { return m_lastStep; }
    void seek(int wanted);

    /// Nothing before the first step.
    const std::optional<Visit>& visit() const { return m_visit; }
    bool hasFoundExit() const { return m_visit && endingAt(m_map, m_visit->state) == Ending::Win; }
    const StateSearch& search() const { return m_search; }
    /// Of the states that have been visited or queued, and hold what the last one visited holds.
    Distances distances() const;

private:
    void restart();
    void advance();
    void describeVisit();

    const TileMap& m_map;
    StateSearch m_search;
    std::vector<int> m_distances; // by the number of the state
    std::optional<Visit> m_visit;
    int m_steps = 0;
    int m_lastStep = 0;
};

} // namespace mazewright
