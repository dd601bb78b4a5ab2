#include "core/analysis/states/state_space.h"

#include "core/analysis/states/crate_reach.h"
#include "core/base/cancellation.h"

#include <algorithm>
#include <limits>

namespace mazewright {

StateSpace::StateSpace(const TileMap& map, Reach reach, const std::vector<State>& otherOrigins)
    : m_map(map),
      m_reach(reach),
      m_states(map),
      m_next(0, map.actions().size()),
      m_priceNumbers(0, map.actions().size())
{
    add(startingAt(map, map.start()));
    for (const State& origin : otherOrigins) {
        add(origin);
    }
}

StateSpace StateSpace::explore(const TileMap& map, Reach reach, const std::stop_token& stop,
                               const std::vector<State>& otherOrigins)
{
    StateSpace space(map, reach, otherOrigins);
    space.expandAll(std::numeric_limits<int>::max(), stop);
    return space;
}

std::optional<StateSpace> StateSpace::exploreUpTo(int limit, const TileMap& map, Reach reach,
                                                  const std::stop_token& stop,
                                                  const std::vector<State>& otherOrigins)
{
    assert(map.isFixedBoard() || limit < ProofLimit / 2);
    StateSpace space(map, reach, otherOrigins);
    return space.expandAll(limit, stop) ? std::optional(std::move(space)) : std::nullopt;
}

bool StateSpace::expandAll(int limit, const std::stop_token& stop)
{
    const auto crates = m_reach == Reach::Hopeful ? std::make_unique<CrateReach>(m_map) : nullptr;
    // States are numbered as they are found, so their numbers are the queue of a breadth-first search.
    for (int state = 0; state < size() && size() <= limit; ++state) {
        throwIfCancelled(stop);
        expand(state, crates.get());
    }
    return size() <= limit;
}

int StateSpace::add(const State& state)
{
    const StateIndex::Added added = m_states.add(state);
    if (added.isNew) {
        std::ranges::fill(m_next.addRow(), added.number);
        m_priceNumbers.addRow();
    }
    return added.number;
}

void StateSpace::expand(int state, const CrateReach* crates)
{
    const State from = m_states[state];
    const Ending ending = endingAt(m_map, from);
    if (ending == Ending::Loss) {
        // The proof takes every fall as a loss, so the state that follows gets a number, but no move leads to
        // it.
        if (m_reach >= Reach::AfterFalls) {
            add(sentBackFrom(m_map, from));
        }
        return;
    }
    if (m_reach >= Reach::ThroughWins) {
        add(from.withoutHeading());
    } else if (ending == Ending::Win) {
        return;
    }
    for (int action = 0; action < m_map.actions().size(); ++action) {
        const Move move = transition(m_map, from, m_map.actions()[action]);
        if (move.moved() && !(crates && crates->isHopeless(move))) {
            assert(move.cost >= 1);
            const int next = add(move.after);
            m_next[state][action] = next;
            m_priceNumbers[state][action] = numberOfPrice(move.cost);
        }
    }
}

std::uint8_t StateSpace::numberOfPrice(Cost cost)
{
    const std::ptrdiff_t number = std::ranges::find(m_prices, cost) - m_prices.begin();
    if (number == std::ssize(m_prices)) {
        assert(number <= std::numeric_limits<std::uint8_t>::max());
        m_prices.push_back(cost);
    }
    return static_cast<std::uint8_t>(number);
}

std::optional<int> countStatesUpTo(int limit, const TileMap& map)
{
    if (map.stateCount() > limit) {
        return std::nullopt;
    }
    if (map.isFixedBoard()) {
        return map.stateCount();
    }
    const std::optional<StateSpace> space = StateSpace::exploreUpTo(limit, map, Reach::AfterFalls);
    return space ? std::optional(space->size()) : std::nullopt;
}

} // namespace mazewright
