#pragma once

#include "core/base/cancellation.h"
#include "core/map/action.h"
#include "core/map/tiles.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <limits>
#include <stop_token>
#include <vector>

namespace mazewright {

/// Entries that wait for their turn by the whole part of their cost. No move costs much, so a ring of lists
/// does the work of a priority queue. Where no move costs less than 1, no entry can lead to another of its
/// own list, so Dijkstra's search may take them in any order.
template <typename Entry>
class CostQueue {
public:
    void push(std::int64_t cost, Entry entry)
    {
        m_lists[static_cast<std::size_t>(cost) % Lists].push_back(entry);
        m_dearest = std::max(m_dearest, cost);
    }

    /// `drain` ends once it has visited the entries of this cost.
    void endAfter(std::int64_t cost) { m_last = cost; }

    /// Calls `visit(cost, entry)` in the order of cost. It may push entries that cost as much or more.
    template <typename Visitor>
    void drain(const std::stop_token& stop, Visitor visit)
    {
        for (std::int64_t cost = 0; cost <= std::min(m_dearest, m_last); ++cost) {
            throwIfCancelled(stop);
            std::vector<Entry>& list = m_lists[static_cast<std::size_t>(cost) % Lists];
            // The list may grow meanwhile, which would leave an iterator dangling.
            for (std::size_t index = 0; index < list.size(); ++index) { // NOLINT(modernize-loop-convert)
                visit(cost, Entry(list[index]));
            }
            list.clear();
        }
    }

private:
    static constexpr std::size_t Lists = 32;
    static_assert(2 * LongestStep * std::ranges::max(Tiles, {}, &Tile::cost).cost < int{Lists},
                  "The dearest move must not lead round the ring.");

    std::array<std::vector<Entry>, Lists> m_lists;
    std::int64_t m_dearest = 0;
    std::int64_t m_last = std::numeric_limits<std::int64_t>::max();
};

} // namespace mazewright
