#include "core/analysis/state_table.h"

#include "core/map/cell.h"
#include "core/map/tile_map.h"
#include "core/map/transition.h"

namespace mazewright {

StateTable::StateTable(const TileMap& map, std::size_t limit)
    : m_map(map), m_states{{map.start()}}, m_numbers{{map.numberOf({map.start()}), 0}}
{
    for (std::size_t next = 0; next < m_states.size(); ++next) {
        const State state = m_states[next];
        for (const Direction action : AllDirections) {
            if (endingAt(map, state) == Ending::None && m_states.size() <= limit) {
                const State after = transition(map, state, action).after();
                if (m_numbers.try_emplace(map.numberOf(after), static_cast<int>(m_states.size())).second) {
                    m_states.push_back(after);
                }
            }
        }
    }
}

} // namespace mazewright
