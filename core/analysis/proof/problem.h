#pragma once

#include "core/analysis/proof/intended_solution.h"
#include "core/map/draft.h"

#include <optional>
#include <string>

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
    /// A start or an exit that was given by option is on a wall, on the other marker or off the map.
    BlockedStart,
    BlockedExit,
    UnreachableExit,
    UnreachableFloor,
    /// A warning from the reader: the file has fewer rows than its first line says.
    CutShort,
    // Only a level has these.
    BadField,
    UnpairedPortal,
    TooComplex,
    Trap,
    ManyChasers,
    SolutionFails,
    Shortcut,
};

/// The name that the command line prints, such as "ragged-row". Scripts rely on it.
std::string_view nameOf(ProblemCode code);

/// Why no game wins a level.
struct Cause {
    enum class Kind : std::uint8_t {
        Unknown,
        NoKey,
        KeyBehindItsDoor,
        KeysBehindEachOthersDoors,
        KeyOutOfReach,
        GemOutOfReach,
        PiecesInTheWay,
        /// The level could be won without one of the movement's options.
        OptionInTheWay,
        /// It could be won with `cut-corners`.
        CornersInTheWay,
        /// The steps would not lead from the start to the exit even with nothing in the way.
        StepsNeverLand,
        /// It could be won with the steps of walking.
        StepsFallShort,
        // Only a board that changes has these.
        TooFewCrates,
        CrateNeverArrives,
        PadOutOfReach,
        /// It could be won without any one of the cells' pieces.
        PieceInTheWay,
        /// The exit is not walled off, and no one thing was found to be to blame.
        NoOrderWins
    };

    struct Key {
        Symbol symbol = 0;
        std::vector<Cell> cells;

        bool operator==(const Key&) const = default;
    };

    Kind kind = Kind::Unknown;
    /// The piece to blame, and where it stands.
    Symbol symbol = 0;
    std::vector<Cell> cells;
    /// For a key, the doors that need it.
    std::vector<Cell> doors;
    /// KeysBehindEachOthersDoors: each lies behind the door of the next, and the last behind that of the
    /// first.
    std::vector<Key> circle;
    /// OptionInTheWay: which one.
    MovementOption option = MovementOption::Slide;
    /// TooFewCrates: how many there are. The cells are the pads.
    int crates = 0;

    bool operator==(const Cause&) const = default;
};

struct Problem {
    static constexpr std::size_t MaxCells = 100;

    /// What a level that is too complex has gone past.
    enum class Limit : std::uint8_t {
        /// MaxStates, by the formula of a fixed board.
        Formula,
        /// ProofLimit.
        Search,
        /// MaxBoardBits and MaxHeldBits.
        RoomForBoard,
        RoomForItems
    };

    ProblemCode code = ProblemCode::Empty;
    /// The first MaxCells of its cells, in reading order.
    std::vector<Cell> cells;
    std::int64_t cellCount = 0;
    /// UnknownSymbol and UnpairedPortal: which one. BlockedStart and BlockedExit: the other marker, if that
    /// is in the way. TooComplex, on a board that changes: the piece that adds most states.
    Symbol symbol = 0;
    /// RaggedRow: the row's width, and that of most rows.
    int width = 0;
    int commonWidth = 0;
    /// CutShort: the rows that there are, and that there should be.
    int rows = 0;
    int promisedRows = 0;
    /// UnknownSymbol: whether it stands in a level.
    bool isInLevel = false;
    /// UnknownSymbol: whether it only stands for what is in the file.
    bool isStandIn = false;
    /// BadField: which one.
    LevelHeader::Field field;
    /// TooComplex.
    Limit limit = Limit::Formula;
    /// TooComplex: how many key letters and gems have to go. Zero if that would not be enough.
    int excess = 0;
    /// TooComplex: what the heading multiplies the states by.
    int headings = 1;
    /// UnreachableExit.
    Cause cause;
    /// SolutionFails and Shortcut.
    SolutionFault fault;
    Shortcut shortcut;

    /// Errors stop play. The rest are warnings.
    bool isError() const
    {
        return code != ProblemCode::UnreachableFloor && code != ProblemCode::Trap &&
               code != ProblemCode::CutShort && code != ProblemCode::SolutionFails &&
               code != ProblemCode::Shortcut;
    }
    void addCell(Cell cell);

    bool operator==(const Problem&) const = default;
};

} // namespace mazewright
