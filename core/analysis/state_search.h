#pragma once

#include "core/map/transition.h"

#include <deque>
#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// Breadth-first search through states, by `transition` alone: it finds the fewest moves, whatever they cost.
/// It never enters a pit, and does not go on from a win. It can be advanced a state at a time.
class StateSearch {
public:
    struct Entry {
        State state;
        int moves = 0;
    };

    /// The map must outlive the search.
    StateSearch(const TileMap& map, State origin);

    bool isFinished() const { return m_queue.empty(); }
    /// Takes the next state off the queue, and queues those that are one move from it and new.
    Entry step();
    /// Steps until a state passes the test, and gives it. Nothing if none does, or if it was stopped.
    template <typename Predicate>
    std::optional<State> find(Predicate isWanted, const std::stop_token& stop = {})
    {
        while (!isFinished() && !stop.stop_requested()) {
            if (const Entry entry = step(); isWanted(entry)) {
                return entry.state;
            }
        }
        return std::nullopt;
    }

    /// The fewest moves from the origin to a state that was reached.
    std::vector<Direction> routeTo(State state) const;

private:
    /// One of these two, or else the state before and the action, as `arrivalOf` packs them.
    using Arrival = std::uint32_t;
    static constexpr Arrival Unseen = 0;
    static constexpr Arrival Origin = 1;

    Arrival arrivalOf(State from, Direction action) const
    {
        return (m_map->numberOf(from) + 1) * 4 + numberOf(action);
    }

    const TileMap* m_map;
    std::vector<Arrival> m_arrivals;
    std::deque<Entry> m_queue;
};

} // namespace mazewright
