#pragma once

#include "core/analysis/states/state_index.h"
#include "core/base/table.h"
#include "core/map/transition.h"

#include <stop_token>
#include <vector>

namespace mazewright {

class CrateReach;

/// How far a state space goes. Each takes in the ones before it.
enum class Reach : std::uint8_t {
    /// What games from the start get into.
    Games,
    /// The games of a learner, which may begin beyond the exit, and without a heading wherever they have
    /// stood.
    ThroughWins,
    /// A fall puts the player back on the start, as some rulebooks say.
    AfterFalls,
    /// The same, less what `CrateReach` shows to be lost. This one takes in none of the others.
    Hopeful
};

/// The states that games get into, and the moves between them. It asks `transition` about every state and
/// action, and assumes nothing else, so it is right for any piece and any way to move. The start is state 0.
class StateSpace {
public:
    /// Games may begin in any of `otherOrigins` too. Past ProofLimit it throws TooManyStates.
    static StateSpace explore(const TileMap& map, Reach reach, const std::stop_token& stop = {},
                              const std::vector<State>& otherOrigins = {});
    /// Nothing if there are more than `limit` states.
    static std::optional<StateSpace> exploreUpTo(int limit, const TileMap& map, Reach reach,
                                                 const std::stop_token& stop = {},
                                                 const std::vector<State>& otherOrigins = {});

    const TileMap& map() const { return m_map; }
    const StateIndex& states() const { return m_states; }
    int size() const { return m_states.size(); }
    Ending endingOf(int state) const { return endingAt(m_map, m_states[state]); }

    // These two go by the number of the action. A move that is refused or is not explored leads back to its
    // own state, and costs nothing.
    int nextOf(int state, int action) const { return m_next[state][action]; }
    Cost costOf(int state, int action) const { return m_prices[m_priceNumbers[state][action]]; }

private:
    StateSpace(const TileMap& map, Reach reach, const std::vector<State>& otherOrigins);

    int add(const State& state);
    /// `crates` is null unless it is to leave out what is hopeless.
    void expand(int state, const CrateReach* crates);
    /// False if it has found more than `limit` states.
    bool expandAll(int limit, const std::stop_token& stop);
    std::uint8_t numberOfPrice(Cost cost);

    TileMap m_map;
    Reach m_reach;
    StateIndex m_states;
    Table<int> m_next;
    /// Moves have few different costs, so each keeps only its place in `m_prices`.
    Table<std::uint8_t> m_priceNumbers;
    std::vector<Cost> m_prices{Cost()};
};

/// How many states a table for the map needs under any rulebook. Nothing if that is more than `limit`. Those
/// of a board that changes have to be explored, so the limit should be low.
std::optional<int> countStatesUpTo(int limit, const TileMap& map);

} // namespace mazewright
