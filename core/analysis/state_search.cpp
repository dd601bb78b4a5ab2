#include "core/analysis/state_search.h"

#include <algorithm>

namespace mazewright {

StateSearch::StateSearch(const TileMap& map, State origin)
    : m_map(&map), m_arrivals(map.stateCount(), Unseen), m_queue{{origin}}
{
    m_arrivals[map.numberOf(origin)] = Origin;
}

StateSearch::Entry StateSearch::step()
{
    const Entry entry = m_queue.front();
    m_queue.pop_front();
    if (entry.moves > 0 && endingAt(*m_map, entry.state) == Ending::Win) {
        return entry;
    }
    for (const Direction action : AllDirections) {
        const Move move = transition(*m_map, entry.state, action);
        if (Arrival& arrival = m_arrivals[m_map->numberOf(move.after())];
            arrival == Unseen && move.ending != Ending::Fall) {
            arrival = arrivalOf(entry.state, action);
            m_queue.push_back({move.after(), entry.moves + 1});
        }
    }
    return entry;
}

std::vector<Direction> StateSearch::routeTo(State state) const
{
    std::vector<Direction> route;
    for (Arrival arrival = m_arrivals[m_map->numberOf(state)]; arrival > Origin;
         arrival = m_arrivals[arrival / 4 - 1]) {
        route.push_back(AllDirections[arrival % 4]);
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace mazewright
