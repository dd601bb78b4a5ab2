#pragma once

#include "core/map/hidden_cells.h"
#include "core/rules/game.h"
#include "core/text/table_row.h"

#include <QCoreApplication>

namespace mazewright {

/// The reasons behind a turn, as a class is shown them. It only reads what
/// the engine has recorded.
class RuleText {
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    /// The questions that `step` asks, in its order, each with its answer, and what the pieces did.
    static std::vector<TableRow> decision(const Maze& maze, const Turn& turn, const Rulebook& rules,
                                          const HiddenCells& isHidden);
    /// What the other scoring rulebook would have given, if that differs.
    static QString otherReward(const Turn& turn, const Rulebook& rules, Size size);
    /// The rulebook that it speaks of.
    static std::optional<Rulebook> rulesToCompareWith(const Rulebook& rules);
    /// "(2, 5), from zero [1, 4]".
    static QString place(Cell cell);
    /// "[1, 4]".
    static QString zeroBased(Cell cell);
    /// "Left = 0, Down = 3".
    static QString actions(const Maze& maze, State state);
};

} // namespace mazewright
