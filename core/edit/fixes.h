#pragma once

#include "core/analysis/proof/problem.h"
#include "core/analysis/proof/repair_choices.h"
#include "core/analysis/proof/validation.h"
#include "core/map/draft.h"
#include "core/rules/turn_log.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace mazewright {

/// One way to fix a problem.
struct Fix {
    enum class Kind : std::uint8_t {
        NewRoom,
        PadRow,
        TrimRow,
        DeleteRow,
        DeleteCells,
        JoinRows,
        ReplaceStray,
        KeepMarker,
        PlaceMarker,
        OpenWalls,
        WallUpFloor,
        MakeLevel,
        RemoveField,

        /// The route becomes the solution: the shortcut, a best route, or one that the designer has played.
        AdoptShortcut,
        AdoptBestRoute,
        KeepRoute
    };

    Kind kind = Kind::NewRoom;
    /// What it writes.
    Symbol symbol = symbols::Floor;
    /// The cell that names the row, the stray or the marker to keep, or the cells to open or delete.
    std::vector<Cell> cells;
    /// The name of the field to remove.
    std::string field;
    /// Of the best route once the walls are open.
    std::int64_t moves = 0;
    Route route = {};

    bool operator==(const Fix&) const = default;
};

/// The floor cell that takes longest to walk to, with every piece taken as floor.
std::optional<Cell> furthestFloorFrom(const Draft& draft, Cell origin);

/// Whether the route is short enough to be a level's solution.
bool fitsInAField(const Route& route);
/// The moves that a game has made, if they win from the start, fit in the field, and are not in it already.
std::optional<Route> routeWorthKeeping(const Maze& maze, const TurnLog& turns);

/// The best first. `problem` is one of the report on `draft`, and `repairs` are those of an unreachable exit,
/// once they are known.
std::vector<Fix> fixesFor(const Draft& draft, const Report& report, const Problem& problem,
                          const std::vector<Repair>& repairs);

/// The fix must be one for a problem in `report`, which is the report on `draft`.
Draft withFix(const Draft& draft, const Report& report, const Fix& fix);

} // namespace mazewright
