#pragma once

#include "core/analysis/states/state_index.h"
#include "core/base/table.h"
#include "core/map/transition.h"

#include <stop_token>
#include <vector>

namespace mazewright {

/// How far a state space goes. Each takes in the ones before it.
enum class Reach : std::uint8_t {
    /// What games from the start get into.
    Games,
    /// They go on after a win, as the games of a learner that begin beyond the exit do.
    ThroughWins,
    /// A fall puts the player back on the start, as some rulebooks say.
    AfterFalls,
    /// They begin on any cell.
    FromAnyCell
};

/// The states that games get into, and the moves between them. It asks `transition` about every state and
/// action, and assumes nothing else, so it is right for any piece and any way to move. The start is state 0.
class StateSpace {
public:
    /// A move. Where it is refused or is not explored, it leads back to its own state and costs nothing.
    struct Edge {
        int next = 0;
        int cost = 0;
    };

    /// The most states that a proof explores.
    static constexpr int ProofLimit = 1 << 22;

    static StateSpace explore(const TileMap& map, Reach reach, const std::stop_token& stop = {});
    /// Nothing if there are more than `limit` states.
    static std::optional<StateSpace> exploreUpTo(int limit, const TileMap& map, Reach reach,
                                                 const std::stop_token& stop = {});

    const TileMap& map() const { return m_map; }
    const StateIndex& states() const { return m_states; }
    int size() const { return m_states.size(); }
    /// The states within a reach that was explored are the first so many.
    int sizeWithin(Reach reach) const { return m_sizes.at(static_cast<std::size_t>(reach)); }
    Ending endingOf(int state) const { return endingAt(m_map, m_states[state]); }
    /// By the number of the action.
    std::span<const Edge> edgesOf(int state) const { return m_edges[state]; }

private:
    explicit StateSpace(const TileMap& map);

    int add(State state);
    void addOriginsFor(Reach reach);
    void expand(int state, Reach reach);

    TileMap m_map;
    StateIndex m_states;
    Table<Edge> m_edges;
    std::vector<int> m_sizes;
};

} // namespace mazewright
