#pragma once

#include "core/map/tile_map.h"

#include <unordered_map>
#include <vector>

namespace mazewright {

/// The states that games get into, numbered from the start's zero, to be written out with their moves.
class StateTable {
public:
    /// It stops at one more than `limit`.
    StateTable(const TileMap& map, std::size_t limit);

    const std::vector<State>& states() const { return m_states; }
    int numberOf(State state) const { return m_numbers.at(m_map.numberOf(state)); }

private:
    TileMap m_map;
    std::vector<State> m_states;
    std::unordered_map<int, int> m_numbers;
};

} // namespace mazewright
