#pragma once

#include "core/analysis/validation.h"

namespace mazewright {

/// One way to mend a problem.
struct Fix {
    enum class Kind : std::uint8_t {
        NewRoom,
        PadRow,
        TrimRow,
        DeleteRow,
        ReplaceStray,
        KeepMarker,
        PlaceMarker,
        OpenWalls,
        WallUpFloor,
        MakeLevel,
        RemoveField
    };

    Kind kind = Kind::NewRoom;
    /// What it writes.
    Symbol symbol = symbols::Floor;
    /// The cell that names the row, the stray or the marker to keep, or the walls to open.
    std::vector<Cell> cells;
    /// The name of the field to remove.
    std::string field;

    bool operator==(const Fix&) const = default;
};

/// `repair` is that of an unreachable exit, once it is known.
std::vector<Fix> fixesFor(const Problem& problem, const std::vector<Cell>& repair);

/// The fix must be one for a problem in `report`, which is the report on `draft`.
Draft withFix(const Draft& draft, const Report& report, const Fix& fix);

} // namespace mazewright
