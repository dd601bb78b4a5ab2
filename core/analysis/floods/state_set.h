#pragma once

#include "core/map/tile_map.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace mazewright {

/// A set of a map's states, at a bit each. The sets of things held that differ only in their six lowest bits
/// are the lanes of one word, so a flood moves up to 64 states at a time. The higher bits number the layers.
class StateSet {
public:
    using Lanes = std::uint64_t;

    StateSet() = default;
    explicit StateSet(const TileMap& map)
        : m_cells(static_cast<std::size_t>(map.size().cellCount())),
          m_laneBits(std::min(map.heldBits(), 6)),
          m_layers(1 << (map.heldBits() - m_laneBits)),
          m_allLanes(~Lanes{0} >> (64 - (1 << m_laneBits))),
          m_words(map.stateCount() / 64 + 1)
    {
    }

    int layers() const { return m_layers; }

    int layerOf(Held held) const { return static_cast<int>(held >> m_laneBits); }
    /// Those of its bits that tell lanes apart.
    Held laneOf(Held held) const { return held & ((Held{1} << m_laneBits) - 1); }

    /// What the first lane of the layer holds.
    Held heldIn(int layer) const { return static_cast<Held>(layer << m_laneBits); }

    /// The lanes that hold all of `laneOf(held)`.
    Lanes lanesWith(Held held) const
    {
        constexpr std::array<Lanes, 6> WithBit{0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                                               0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
        Lanes lanes = m_allLanes;
        for (Held rest = laneOf(held); rest != 0; rest &= rest - 1) {
            lanes &= WithBit[std::countr_zero(rest)];
        }
        return lanes;
    }

    /// A cell is given by its place in reading order.
    Lanes at(int layer, int cell) const
    {
        return m_words[bitOf(layer, cell) / 64] >> bitOf(layer, cell) % 64 & m_allLanes;
    }
    void add(int layer, int cell, Lanes lanes)
    {
        m_words[bitOf(layer, cell) / 64] |= lanes << bitOf(layer, cell) % 64;
    }
    void remove(int layer, int cell, Lanes lanes)
    {
        m_words[bitOf(layer, cell) / 64] &= ~(lanes << bitOf(layer, cell) % 64);
    }

    /// For a map with nothing to pick up, where they have a bit for each cell in reading order.
    std::vector<Lanes>& words() { return m_words; }
    /// `other` is a set of the same map.
    void remove(const StateSet& other)
    {
        std::ranges::transform(m_words, other.m_words, m_words.begin(),
                               [](Lanes mine, Lanes theirs) { return mine & ~theirs; });
    }

    bool contains(const TileMap& map, State state) const
    {
        return (at(layerOf(state.held), map.size().indexOf(state.cell)) >> laneOf(state.held) & 1) != 0;
    }

    /// Calls `visit(cell, lanes)` for each cell that has a state in the layer.
    template <typename Visitor>
    void forEachCell(int layer, Visitor visit) const
    {
        for (int cell = 0; cell < static_cast<int>(m_cells); ++cell) {
            if (bitOf(layer, cell) % 64 == 0 && m_words[bitOf(layer, cell) / 64] == 0) {
                cell += (64 >> m_laneBits) - 1;
            } else if (const Lanes lanes = at(layer, cell); lanes != 0) {
                visit(cell, lanes);
            }
        }
    }

private:
    std::size_t bitOf(int layer, int cell) const { return (layer * m_cells + cell) << m_laneBits; }

    std::size_t m_cells = 0;
    int m_laneBits = 0;
    int m_layers = 0;
    Lanes m_allLanes = 0;
    std::vector<Lanes> m_words;
};

} // namespace mazewright
