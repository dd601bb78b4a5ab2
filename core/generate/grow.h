#pragma once

#include "core/analysis/proof/validation.h"
#include "core/map/cell.h"
#include "core/map/draft.h"
#include "core/map/tiles.h"
#include "core/map/transition.h"
#include "core/rules/names.h"

#include <cstdint>
#include <optional>
#include <stop_token>

namespace mazewright {

enum class GrowInto : std::uint8_t {
    /// Walls are built on the floor that the start can reach.
    Floor,
    /// False branches are dug from the open cells into solid wall.
    Walls,
};

/// All that decides a grown maze besides its map, on every platform and in every release.
struct Growth {
    GrowInto into = GrowInto::Floor;
    std::uint64_t seed = 0;
    /// The percentage of dead ends that are opened.
    int loops = 0;
    /// With GrowInto::Floor, the solution to build. Empty for any.
    Route route = {};
    /// Only these cells change, and those of them that lead out of the area stay open.
    std::optional<Area> within = {};
};

struct GrowError {
    enum class Kind : std::uint8_t {
        /// Corridors one cell wide are a maze only to a walker.
        NotWalking,
        ChangingBoard,
        RouteRefused,
        RouteTouchesItself,
        RouteGoesOn,
        RouteDoesNotWin,
        OutOfAttempts
    };

    Kind kind = Kind::OutOfAttempts;
    /// The route's move that does not fit, and its number from one.
    Move move = {};
    std::int64_t number = 0;
};

struct Grown {
    Draft draft;
    /// There was no room for a single false branch, so this is no maze to speak of.
    bool isCramped = false;
};

/// Makes a maze of what was drawn. The start, the exit and the pieces stay. `report` is that of `draft`, and
/// must be valid.
Result<Grown, GrowError> grow(const Draft& draft, const Report& report, const Growth& growth,
                              const std::stop_token& stop = {});

/// Nothing unless the draft is of a kind that no maze can be grown in.
std::optional<GrowError> whyNotGrow(const Draft& draft);

} // namespace mazewright
