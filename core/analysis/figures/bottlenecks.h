#pragma once

#include "core/analysis/plain/distances.h"
#include "core/map/maze.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace mazewright {

/// The cells that no win can do without, the start and the exit aside.
struct Bottlenecks {
    /// Every win stands on these, or slides or jumps through them.
    CellSet mustPass;
    /// Those of them on which a wall would leave no win. With pieces they may be fewer: a wall can stop a
    /// slide in a useful place, and one on a gem takes the gem away.
    CellSet chokePoints;
};

/// `route` has the cells of a best route, and `fromStart` the fewest moves to each cell. With pieces the
/// cells are tried one by one, and there is no result if that would take too long. `work` is what one trial
/// takes, as `proofWork` counts it.
std::optional<Bottlenecks> bottlenecksOf(const Maze& maze, const std::vector<Cell>& route,
                                         const Distances& fromStart, std::int64_t work,
                                         const std::stop_token& stop = {});

} // namespace mazewright
