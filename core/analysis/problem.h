#pragma once

#include "core/map/draft.h"

namespace mazewright {

enum class Check : std::uint8_t { Shape, Symbols, OneStart, OneExit, Reachable };

inline constexpr std::array AllChecks{Check::Shape, Check::Symbols, Check::OneStart, Check::OneExit,
                                      Check::Reachable};

enum class ProblemCode : std::uint8_t {
    Empty,
    RaggedRow,
    UnknownSymbol,
    NoStart,
    ManyStarts,
    NoExit,
    ManyExits,
    /// A start or an exit that was given by option is on a wall or off the map.
    BlockedStart,
    BlockedExit,
    UnreachableExit,
    UnreachableFloor,
};

/// The name that the command line prints, such as "ragged-row". Scripts rely on it.
std::string_view nameOf(ProblemCode code);

struct Problem {
    static constexpr std::size_t MaxCells = 100;

    ProblemCode code = ProblemCode::Empty;
    /// The first MaxCells of its cells, in reading order.
    std::vector<Cell> cells;
    std::int64_t cellCount = 0;
    /// UnknownSymbol: which one.
    Symbol symbol = 0;
    /// RaggedRow: the row's width, and that of most rows.
    int width = 0;
    int commonWidth = 0;

    /// Errors stop play. The rest are warnings.
    bool isError() const { return code != ProblemCode::UnreachableFloor; }
    void addCell(Cell cell);

    bool operator==(const Problem&) const = default;
};

} // namespace mazewright
