#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace mazewright {

/// The moves between numbered states, backwards.
class Predecessors {
public:
    /// `nextOf(state, action)` gives a state, or the number `states` for the end of the game.
    template <typename NextOf>
    Predecessors(int states, int actions, NextOf nextOf)
        : m_firsts(states + 2), m_states(static_cast<std::size_t>(states) * actions)
    {
        for (int state = 0; state < states; ++state) {
            for (int action = 0; action < actions; ++action) {
                ++m_firsts[nextOf(state, action)];
            }
        }
        // Each entry now marks the end of its state's part, and comes down to the beginning as that is
        // filled.
        std::partial_sum(m_firsts.begin(), m_firsts.end(), m_firsts.begin());
        for (int state = 0; state < states; ++state) {
            for (int action = 0; action < actions; ++action) {
                int& first = m_firsts[nextOf(state, action)];
                --first;
                m_states[first] = state;
            }
        }
    }

    /// The states from which some move leads to this one. A state may be repeated.
    std::span<const int> of(int state) const
    {
        return std::span(m_states).subspan(m_firsts[state], m_firsts[state + 1] - m_firsts[state]);
    }

private:
    /// Where each state's predecessors begin in `m_states`.
    std::vector<int> m_firsts;
    std::vector<int> m_states;
};

} // namespace mazewright
