#pragma once

#include "core/map/cell.h"

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <type_traits>

namespace mazewright {

/// What has been picked up: a bit for each key letter that the map has, and then one for each gem.
using Held = std::uint32_t;

/// The most key letters and gems that it has bits for.
constexpr int MaxHeldBits = 31;

/// How crates, bars, cracked floor and the chaser differ from the map, so all is zero on a board that is as
/// it was painted. The map's `BoardLayout` says which bit is which, and `BoardNow` reads them.
using BoardChanges = std::array<std::uint64_t, 8>;

/// All that decides what a move does. Whatever searches or learns only copies, compares and hashes states.
struct State {
    Cell cell;
    Held held = 0;
    /// Where some turn is forbidden, the place of the last step among the movement's, counted from one.
    /// Otherwise, and before the first step, it is zero.
    std::uint32_t heading = 0;
    BoardChanges changes{};

    /// The same state, with the player on another cell.
    constexpr State at(Cell other) const
    {
        State moved = *this;
        moved.cell = other;
        return moved;
    }
    /// The same state, as if no step had been made yet.
    constexpr State withoutHeading() const
    {
        State fresh = *this;
        fresh.heading = 0;
        return fresh;
    }
    /// All but the player's cell. The board can show the states of one layer together, a state in each cell.
    constexpr State layer() const { return at({}); }

    auto operator<=>(const State&) const = default;
};

struct StateHash {
    static_assert(std::has_unique_object_representations_v<State>,
                  "A state is hashed as bytes, so there may be no padding between its members.");

    std::size_t operator()(const State& state) const
    {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(&state), sizeof state});
    }
};

} // namespace mazewright
