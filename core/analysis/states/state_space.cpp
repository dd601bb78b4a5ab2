#include "core/analysis/states/state_space.h"

#include "core/base/cancellation.h"

#include <algorithm>
#include <limits>

namespace mazewright {

StateSpace::StateSpace(const TileMap& map, Reach reach)
    : m_map(map),
      m_reach(reach),
      m_states(map),
      m_next(0, map.actions().size()),
      m_priceNumbers(0, map.actions().size())
{
    add(startingAt(map, map.start()));
}

StateSpace StateSpace::explore(const TileMap& map, Reach reach, const std::stop_token& stop,
                               const std::vector<State>& otherOrigins)
{
    StateSpace space(map, reach);
    for (const State origin : otherOrigins) {
        space.add(origin);
    }
    space.expandAll(std::numeric_limits<int>::max(), stop);
    return space;
}

std::optional<StateSpace> StateSpace::exploreUpTo(int limit, const TileMap& map, Reach reach)
{
    StateSpace space(map, reach);
    return space.expandAll(limit, {}) ? std::optional(std::move(space)) : std::nullopt;
}

bool StateSpace::expandAll(int limit, const std::stop_token& stop)
{
    // States are numbered as they are found, so their numbers are the queue of a breadth-first search.
    for (int state = 0; state < size() && size() <= limit; ++state) {
        throwIfCancelled(stop);
        expand(state);
    }
    return size() <= limit;
}

int StateSpace::add(State state)
{
    const StateIndex::Added added = m_states.add(state);
    if (added.isNew) {
        std::ranges::fill(m_next.addRow(), added.number);
        m_priceNumbers.addRow();
    }
    return added.number;
}

void StateSpace::expand(int state)
{
    const State from = m_states[state];
    const Ending ending = endingAt(m_map, from);
    if (ending == Ending::Fall) {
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
        if (move.moved()) {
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

int proofLimitFor(const TileMap& map)
{
    return map.isFixedBoard() ? map.stateCount() : StateSpace::ProofLimit;
}

} // namespace mazewright
