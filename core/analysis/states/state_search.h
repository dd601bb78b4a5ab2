#pragma once

#include "core/analysis/states/state_index.h"
#include "core/base/cancellation.h"
#include "core/map/transition.h"

#include <deque>
#include <functional>
#include <optional>
#include <stop_token>

namespace mazewright {

/// Breadth-first search through states, by `transition` alone: it finds the fewest moves, whatever they cost.
/// It never makes a move that loses, and does not go on from a win. Unlike a StateSpace it goes no further
/// than it is asked to, and keeps no moves.
class StateSearch {
public:
    struct Entry {
        State state;
        int moves = 0;
    };

    /// The map must outlive the search. If there is an `isAllowed`, only the moves that pass it are made.
    /// The limit is that of a StateIndex.
    StateSearch(const TileMap& map, const State& origin, std::function<bool(const Move&)> isAllowed = {},
                int limit = ProofLimit);

    bool isFinished() const { return m_next == m_states.size(); }

    /// Takes the next state off the queue, and queues those that are one move from it and new.
    Entry step();

    /// Steps until a state passes the test, and gives it. Nothing if none does.
    template <typename Predicate>
    std::optional<State> find(Predicate isWanted, const std::stop_token& stop = {})
    {
        while (!isFinished()) {
            throwIfCancelled(stop);
            const Entry entry = step();
            if (isWanted(entry)) {
                return entry.state;
            }
        }
        return std::nullopt;
    }

    /// The fewest moves from the origin to a state that was found.
    Route routeTo(State state) const;

private:
    const TileMap* m_map;
    std::function<bool(const Move&)> m_isAllowed;
    StateIndex m_states;
    // By the number of a state: the state before it, and the action that was taken there.
    std::deque<int> m_before{0};
    std::deque<Action> m_actions{Action()};
    /// States are numbered as they are found, so those from this number on are the queue.
    int m_next = 0;
    /// The moves to that state, and the first state that takes one more.
    int m_moves = 0;
    int m_firstFurther = 1;
};

} // namespace mazewright
