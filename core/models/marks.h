#pragma once

#include "core/agents/policy.h"
#include "core/analysis/plain/distances.h"

#include <QColor>
#include <QString>

#include <functional>
#include <variant>

namespace mazewright {

/// What a mark means. The theme decides how that looks.
enum class MarkRole : std::uint8_t {
    Trail,
    Hint,
    /// An action that would not be refused.
    ValidAction,
    /// A route that is kept for comparison, and the cell where another leaves it.
    Pinned,
    /// A cell that waits in the search's queue.
    Queued,
    /// Captions: of good news, of bad news, and of neither.
    Gain,
    Cost,
    Plain,
    Refused,
    Error,
    Warning,
    /// What the start can reach.
    Reached,
    /// A wall to open.
    Repair,
    /// What a fix would change.
    Changed,
    ShortestRoute,
    Distance,
    DeadEnd,
    ChokePoint,
    /// A wall here would cut off the exit.
    Danger,
    /// Where a game can go on without a way to win.
    Trap,
    /// A piece that makes no difference to the least cost.
    Idle,
    Fog,
    /// What a learner thinks that cells and actions are worth.
    Value,
    /// The route that a learner, a plan or a search has found. It has to show on their tints.
    Found,
    Selection,
    Cursor,
    Hover,
};

/// A few cells, each marked by itself. They may lie just outside the map.
struct CellsMark {
    MarkRole role;
    std::vector<Cell> cells;
};

/// Any number of cells, tinted.
struct RegionMark {
    MarkRole role;
    CellSet cells;
};

/// A line through cells. Between two that no step of the map's movement joins, it is a jump.
struct PathMark {
    MarkRole role;
    std::vector<Cell> cells;
};

/// A path that may pass a cell several times. It shows its direction, and numbers its `stops`.
struct OrderedPathMark {
    MarkRole role;
    std::vector<Cell> cells;
    std::vector<Cell> stops;
};

/// Joins two cells, however far apart.
struct LinkMark {
    MarkRole role;
    Cell from;
    Cell to;
};

/// The cells that pass a test, which is asked only about those in view.
struct MaskMark {
    MarkRole role;
    Size size;
    std::function<bool(Cell)> contains;
};

/// Cells in any colour, each with a text. It is asked only about those in view.
struct PaintMark {
    struct Paint {
        /// Not valid for that of the role.
        QColor colour;
        QString text;
    };

    MarkRole role;
    Size size;
    std::function<std::optional<Paint>(Cell)> paintAt;
};

struct ArrowMark {
    MarkRole role;
    Cell cell;
    /// It points as this step goes.
    Action step;
};

/// A short label on a cell, such as the key of the move that ends there. The cell may lie outside the map.
struct BadgeMark {
    MarkRole role;
    Cell cell;
    QString text;
};

/// A rectangle with one outline.
struct AreaMark {
    MarkRole role;
    Area area;
};

/// A number for each cell, shown as a tint and, where there is room, in digits.
struct FieldMark {
    MarkRole role;
    Distances values;
    /// The values count in units of the last of so many decimals.
    int decimals = 0;
};

/// A heat map of each cell's best value, with an arrow for its best action, and all the values of one cell.
struct PolicyMark {
    MarkRole role;
    Policy policy;
    std::optional<Cell> probed;
    /// Its values are those of the states that hold this.
    State layer;
    /// Each cell shows its best value, where there is room.
    bool showsNumbers = false;
};

/// A few words on top of everything: above a cell, or else large in the middle of the view.
struct CaptionMark {
    MarkRole role;
    QString text;
    std::optional<Cell> cell;
};

/// Where there is no game, the board shows its pieces as they are in this state.
struct StateMark {
    TileMap map;
    State state;
    MarkRole role = MarkRole::Plain;
};

using AnyMark = std::variant<CellsMark, RegionMark, PathMark, OrderedPathMark, LinkMark, MaskMark, PaintMark,
                             ArrowMark, BadgeMark, AreaMark, FieldMark, PolicyMark, CaptionMark, StateMark>;

/// Its copying is in marks.cpp, because that is slow to compile and most files of the window would need it.
struct Mark : AnyMark {
    using AnyMark::AnyMark;
    Mark(const Mark& other);
    Mark(Mark&& other) noexcept;
    Mark& operator=(const Mark& other);
    Mark& operator=(Mark&& other) noexcept;
    ~Mark();
};

/// Everything on the board that is neither the map nor the player. Later marks lie on top.
using Marks = std::vector<Mark>;

} // namespace mazewright
