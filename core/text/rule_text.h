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
    /// Only a program's terms have numbers from zero, the delta, the mode, and a reward where the rules give
    /// none.
    enum class Terms : std::uint8_t { Plain, OfPrograms };

    /// The questions that `step` asks, in its order, each with its answer, and what the pieces did.
    static std::vector<TableRow> decision(const Maze& maze, const Turn& turn, const Rulebook& rules,
                                          const HiddenCells& isHidden, Terms terms = Terms::OfPrograms);
    /// What there is to say before the first turn.
    static std::vector<TableRow> beginning(const GameState& state, Terms terms);
    /// What the other scoring rulebook would have given, if that differs.
    static QString otherReward(const Turn& turn, const Rulebook& rules, Size size);
    /// The rulebook that it speaks of.
    static std::optional<Rulebook> rulesToCompareWith(const Rulebook& rules);
    /// "(2, 5), from zero [1, 4]".
    static QString place(Cell cell, Terms terms);
    /// "[1, 4]".
    static QString zeroBased(Cell cell);
    /// "Left = 0, Down = 3".
    static QString actions(const Maze& maze, State state, Terms terms);
};

} // namespace mazewright
