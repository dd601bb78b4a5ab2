#include "core/analysis/states/state_search.h"

#include <algorithm>

namespace mazewright {

StateSearch::StateSearch(const TileMap& map, const State& origin, std::function<bool(const Move&)> isAllowed,
                         int limit)
    : m_map(&map), m_isAllowed(std::move(isAllowed)), m_states(map, limit)
{
    m_states.add(origin);
}

StateSearch::Entry StateSearch::step()
{
    assert(!isFinished());
    if (m_next == m_firstFurther) {
        ++m_moves;
        m_firstFurther = m_states.size();
    }
    const int number = m_next;
    ++m_next;
    const Entry entry{m_states[number], m_moves};
    if (entry.moves > 0 && endingAt(*m_map, entry.state) == Ending::Win) {
        return entry;
    }

    for (const Action action : m_map->actions()) {
        const Move move = transition(*m_map, entry.state, action);
        if (!move.moved() || move.ending == Ending::Loss || (m_isAllowed && !m_isAllowed(move))) {
            continue;
        }
        const StateIndex::Added added = m_states.add(move.after);
        if (added.isNew) {
            m_before.push_back(number);
            m_actions.push_back(action);
        }
    }
    return entry;
}

Route StateSearch::routeTo(State state) const
{
    Route route;
    for (int number = m_states.find(state).value(); number > 0; number = m_before[number]) {
        route.push_back(m_actions[number]);
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace mazewright
