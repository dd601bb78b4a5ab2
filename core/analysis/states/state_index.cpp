#include "core/analysis/states/state_index.h"

namespace mazewright {

StateIndex::StateIndex(const TileMap& map)
{
    if (map.isFixedBoard()) {
        m_fixedBoard = map;
        m_places.reserve(map.stateCount());
        m_numbersByPlace.assign(map.stateCount(), Absent);
    }
}

std::optional<int> StateIndex::find(State state) const
{
    int number = Absent;
    if (!m_fixedBoard) {
        const auto found = m_numbers.find(state);
        number = found == m_numbers.end() ? Absent : found->second;
    } else if (m_fixedBoard->hasState(state)) {
        number = m_numbersByPlace[m_fixedBoard->numberOf(state)];
    }
    return number == Absent ? std::nullopt : std::optional(number);
}

StateIndex::Added StateIndex::add(State state)
{
    if (!m_fixedBoard) {
        const auto [entry, isNew] = m_numbers.try_emplace(state, size());
        if (isNew) {
            m_states.push_back(state);
        }
        return {entry->second, isNew};
    }
    const int place = m_fixedBoard->numberOf(state);
    const bool isNew = m_numbersByPlace[place] == Absent;
    if (isNew) {
        m_numbersByPlace[place] = size();
        m_places.push_back(place);
    }
    return {m_numbersByPlace[place], isNew};
}

} // namespace mazewright
