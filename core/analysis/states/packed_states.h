#pragma once

#include "core/map/state.h"

#include <array>
#include <cstdint>
#include <vector>

namespace mazewright {

/// States under numbers, in as few words as their map needs: one for the player, and those of
/// `State::changes` that are in use. A hash table with open addressing finds them.
class PackedStates {
public:
    /// The table keeps a number in 23 bits.
    static constexpr int MaxSize = (1 << 23) - 1;
    static constexpr int Absent = -1;

    explicit PackedStates(int wordsOfChanges = std::tuple_size_v<BoardChanges>) : m_words(1 + wordsOfChanges)
    {
    }

    int size() const { return m_size; }
    State operator[](int number) const;
    int find(const State& state) const;
    /// Gives the state's number, which is the former size if it is new.
    int add(const State& state);
    /// Has the processor fetch the state's part of the table, so that it is there when the state is added.
    void prefetch(const State& state) const;

private:
    /// The keys are kept in blocks, so that growing neither copies them nor reserves twice their memory.
    static constexpr int StatesInABlock = 1 << 12;

    std::uint64_t hashOf(std::uint64_t player, const std::uint64_t* changes) const;
    const std::uint64_t* keyOf(unsigned number) const
    {
        return &m_blocks[number / StatesInABlock][std::size_t{number % StatesInABlock} * m_words];
    }
    /// The slot that holds the state, or else the empty one where it belongs.
    std::size_t slotFor(const State& state, std::uint64_t hash) const;
    void growTable();

    int m_words;
    int m_size = 0;
    std::vector<std::vector<std::uint64_t>> m_blocks;
    /// Zero for an empty slot. Otherwise the number plus one, under some bits of the hash, which save reading
    /// the keys of most other states.
    std::vector<std::uint32_t> m_slots = std::vector<std::uint32_t>(StatesInABlock);
};

} // namespace mazewright
