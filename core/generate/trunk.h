#pragma once

#include "core/base/random.h"
#include "core/generate/thicket.h"
#include "core/map/tile_map.h"

#include <stop_token>
#include <vector>

namespace mazewright {

/// The open cells that a grown maze has to join.
struct Anchors {
    /// They are joined already, as a route is.
    std::vector<Thicket::Index> roots;
    /// Each is joined to the roots, or failing that becomes one.
    std::vector<Thicket::Index> targets;
};

/// Opens winding ways from the roots to each target, and into each part of the ground that lies behind a
/// narrow place. Returns the cells that it opened. `map` says which steps its pieces allow.
std::vector<Thicket::Index> growTrunk(Thicket& thicket, const Anchors& anchors, const TileMap& map,
                                      Random& random, const std::stop_token& stop);

} // namespace mazewright
