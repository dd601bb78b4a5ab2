#include "core/analysis/states/state_index.h"

namespace mazewright {

StateIndex::StateIndex(const TileMap& map, int limit) : m_packed(map.layout().words()), m_limit(limit)
{
    assert(map.isFixedBoard() || limit <= ProofLimit);
    if (map.isFixedBoard()) {
        m_fixedBoard = map;
        m_places.reserve(map.stateCount());
        m_numbersByPlace.assign(map.stateCount(), Absent);
    }
}

std::optional<int> StateIndex::find(const State& state) const
{
    int number = Absent;
    if (!m_fixedBoard) {
        number = m_packed.find(state);
    } else if (m_fixedBoard->hasState(state)) {
        number = m_numbersByPlace[m_fixedBoard->numberOf(state)];
    }
    return number == Absent ? std::nullopt : std::optional(number);
}

StateIndex::Added StateIndex::add(const State& state)
{
    if (!m_fixedBoard) {
        const int count = m_packed.size();
        const int number = m_packed.add(state);
        if (m_packed.size() > m_limit) {
            throw TooManyStates();
        }
        return {number, number == count};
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
