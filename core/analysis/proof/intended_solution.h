#pragma once

#include "core/map/transition.h"

#include <optional>
#include <vector>

namespace mazewright {

/// Why the route that a designer means does not win.
struct SolutionFault {
    enum class Kind : std::uint8_t { Refused, Loses, GoesOn, StopsShort };

    Kind kind = Kind::StopsShort;
    /// The move that is refused, ends the game or is the last, counted from one, and what it does.
    int number = 0;
    Move move;

    bool operator==(const SolutionFault&) const = default;
};

/// The first use that a route makes of a piece. A crate goes by the cell on which it was painted.
struct Deed {
    Symbol piece = 0;
    Cell cell;

    auto operator<=>(const Deed&) const = default;
};

/// A route that is cheaper than the one that the designer means.
struct Shortcut {
    Route route;
    Cost cost;
    Cost intendedCost;
    int intendedMoves = 0;
    /// What only the intended route does, in its order.
    std::vector<Deed> skipped;
    /// Empty, or two deeds that the cheaper route does in this order, and the intended one in the other.
    std::vector<Deed> swapped;
    /// The stretch on which it saves most. It begins and ends where the two routes are in the same state, or
    /// win.
    Cell parting;
    Cell meeting;
    Cost saving;

    bool operator==(const Shortcut&) const = default;
};

/// Nothing if every move of the route is made, from the start, and the last one wins. It may not be empty.
std::optional<SolutionFault> faultOfSolution(const TileMap& map, const Route& route);

/// Both routes must win. Nothing unless `best` is cheaper.
std::optional<Shortcut> shortcutOf(const TileMap& map, const Route& intended, const Route& best);

} // namespace mazewright
