#include "core/analysis/states/packed_states.h"

#include "core/map/movement.h"

#include <algorithm>
#include <cassert>

namespace mazewright {
namespace {

constexpr std::uint32_t NumberBits = PackedStates::MaxSize;

// Where the parts of the player's word begin. What is held comes first.
constexpr int ColumnShift = 32;
constexpr int RowShift = 45;
constexpr int HeadingShift = 58;
constexpr int SideMask = (1 << 13) - 1;
static_assert(MaxSide < SideMask && Movement::MaxSteps < 1 << 5);

std::uint64_t playerWordOf(const State& state)
{
    // This stops compiling when State gains a member, which would otherwise be lost.
    const auto& [cell, held, heading, changes] = state;
    return held | static_cast<std::uint64_t>(cell.col & SideMask) << ColumnShift |
           static_cast<std::uint64_t>(cell.row & SideMask) << RowShift |
           std::uint64_t{heading} << HeadingShift;
}

std::uint32_t tagOf(std::uint64_t hash)
{
    return static_cast<std::uint32_t>(hash >> 32) & ~NumberBits;
}

} // namespace

std::uint64_t PackedStates::hashOf(std::uint64_t player, const std::uint64_t* changes) const
{
    const auto mix = [](std::uint64_t bits) {
        bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15U;
        return bits ^ bits >> 29;
    };
    std::uint64_t hash = mix(player);
    for (int word = 0; word < m_words - 1; ++word) {
        hash = mix(hash ^ changes[word]);
    }
    return hash;
}

State PackedStates::operator[](int number) const
{
    assert(number >= 0 && number < m_size);
    const std::uint64_t* const key = keyOf(number);
    State state{
        {static_cast<int>(*key >> RowShift) & SideMask, static_cast<int>(*key >> ColumnShift) & SideMask},
        static_cast<Held>(*key),
        static_cast<std::uint32_t>(*key >> HeadingShift)};
    std::copy_n(key + 1, m_words - 1, state.changes.begin());
    return state;
}

std::size_t PackedStates::slotFor(const State& state, std::uint64_t hash) const
{
    const auto holdsState = [&](std::uint32_t slot) {
        if ((slot & ~NumberBits) != tagOf(hash)) {
            return false;
        }
        const std::uint64_t* const key = keyOf((slot & NumberBits) - 1);
        std::uint64_t difference = *key ^ playerWordOf(state);
        for (int word = 1; word < m_words; ++word) {
            difference |= key[word] ^ state.changes[word - 1];
        }
        return difference == 0;
    };
    const std::size_t mask = m_slots.size() - 1;
    std::size_t place = hash & mask;
    while (m_slots[place] != 0 && !holdsState(m_slots[place])) {
        place = (place + 1) & mask;
    }
    return place;
}

int PackedStates::find(const State& state) const
{
    const std::uint32_t slot = m_slots[slotFor(state, hashOf(playerWordOf(state), state.changes.data()))];
    return slot == 0 ? Absent : static_cast<int>(slot & NumberBits) - 1;
}

void PackedStates::prefetch(const State& state) const
{
    __builtin_prefetch(&m_slots[hashOf(playerWordOf(state), state.changes.data()) & (m_slots.size() - 1)]);
}

int PackedStates::add(const State& state)
{
    const std::uint64_t hash = hashOf(playerWordOf(state), state.changes.data());
    std::uint32_t& slot = m_slots[slotFor(state, hash)];
    if (slot != 0) {
        return static_cast<int>(slot & NumberBits) - 1;
    }
    assert(m_size < MaxSize);
    if (m_size % StatesInABlock == 0) {
        m_blocks.emplace_back().reserve(std::size_t{StatesInABlock} * m_words);
    }
    m_blocks.back().push_back(playerWordOf(state));
    for (int word = 0; word < m_words - 1; ++word) {
        m_blocks.back().push_back(state.changes[word]);
    }
    ++m_size;
    slot = tagOf(hash) | m_size;
    // Up to five slots in eight are in use, so that a search which ends at its limit does not just grow.
    if (m_size > std::ssize(m_slots) / 8 * 5) {
        growTable();
    }
    return m_size - 1;
}

void PackedStates::growTable()
{
    // A small table grows by more, as it costs little memory and each growth hashes all states again.
    constexpr std::size_t SmallTable = 1 << 20;
    const std::size_t slots = m_slots.size() * (m_slots.size() < SmallTable ? 4 : 2);
    // The old table goes first, so that the two never take memory together.
    m_slots = std::vector<std::uint32_t>();
    m_slots.resize(slots);
    // In batches, so that the slots of a whole batch are fetched together.
    constexpr int Batch = 32;
    std::array<std::uint64_t, Batch> hashes{};
    for (int first = 0; first < m_size; first += Batch) {
        const int count = std::min(Batch, m_size - first);
        for (int index = 0; index < count; ++index) {
            hashes[index] = hashOf(*keyOf(first + index), keyOf(first + index) + 1);
            __builtin_prefetch(&m_slots[hashes[index] & (slots - 1)]);
        }
        for (int index = 0; index < count; ++index) {
            std::size_t place = hashes[index] & (slots - 1);
            while (m_slots[place] != 0) {
                place = (place + 1) & (slots - 1);
            }
            m_slots[place] = tagOf(hashes[index]) | (first + index + 1);
        }
    }
}

} // namespace mazewright
