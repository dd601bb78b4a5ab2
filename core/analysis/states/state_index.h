#pragma once

#include "core/analysis/states/packed_states.h"
#include "core/map/tile_map.h"

#include <exception>
#include <optional>
#include <vector>

namespace mazewright {

/// The most states that any search keeps of a board that changes.
constexpr int ProofLimit = 1 << 22;
static_assert(ProofLimit < PackedStates::MaxSize);

/// Ends a search that has met more states than its index takes, so that none can use up the memory.
class TooManyStates : public std::exception {
public:
    const char* what() const noexcept override { return "The level has too many states."; }
};

/// Calls `work()`, and gives its result. There is none if it met too many states.
template <typename Work>
std::optional<std::invoke_result_t<Work>> unlessTooManyStates(const Work& work)
{
    try {
        return work();
    } catch (const TooManyStates&) {
        return std::nullopt;
    }
}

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
    /// For the states of that map, which is quicker. It takes all those of a fixed board, and up to `limit`
    /// of any other.
    explicit StateIndex(const TileMap& map, int limit = ProofLimit);

    int size() const { return m_fixedBoard ? static_cast<int>(m_places.size()) : m_packed.size(); }
    State operator[](int number) const;
    std::optional<int> find(const State& state) const;
    /// A state that is there already keeps its number. Past the limit it throws TooManyStates.
    Added add(const State& state);
    /// For a state that will soon be added.
    void prefetch(const State& state) const
    {
        if (!m_fixedBoard) {
            m_packed.prefetch(state);
        }
    }

private:
    static constexpr int Absent = PackedStates::Absent;

    PackedStates m_packed;
    int m_limit = ProofLimit;

    // On a fixed board these take the place of the two above. A state's place is its `TileMap::numberOf`.
    std::optional<TileMap> m_fixedBoard;
    std::vector<int> m_places;
    std::vector<int> m_numbersByPlace;
};

inline State StateIndex::operator[](int number) const
{
    assert(number >= 0 && number < size());
    return m_fixedBoard ? m_fixedBoard->stateAt(m_places[number]) : m_packed[number];
}

} // namespace mazewright
