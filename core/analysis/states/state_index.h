#pragma once

#include "core/map/tile_map.h"

#include <optional>
#include <unordered_map>
#include <vector>

namespace mazewright {

/// Gives states the numbers 0, 1, 2 and so on, in the order in which they are added. Every search keeps what
/// it knows of a state in a table under that number, and so need not know what a state is made of.
class StateIndex {
public:
    struct Added {
        int number = 0;
        bool isNew = false;
    };

    /// For any states.
    StateIndex() = default;
    /// For the states of that map, which is quicker if it is a fixed board.
    explicit StateIndex(const TileMap& map);

    int size() const { return static_cast<int>(m_fixedBoard ? m_places.size() : m_states.size()); }
    State operator[](int number) const;
    std::optional<int> find(State state) const;
    /// A state that is there already keeps its number.
    Added add(State state);

private:
    static constexpr int Absent = -1;

    std::vector<State> m_states;
    std::unordered_map<State, int, StateHash> m_numbers;

    // On a fixed board these take the place of the two above. A state's place is its `TileMap::numberOf`.
    std::optional<TileMap> m_fixedBoard;
    std::vector<int> m_places;
    std::vector<int> m_numbersByPlace;
};

inline State StateIndex::operator[](int number) const
{
    assert(number >= 0 && number < size());
    return m_fixedBoard ? m_fixedBoard->stateAt(m_places[number]) : m_states[number];
}

} // namespace mazewright
