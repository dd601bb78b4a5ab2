#pragma once

#include "core/map/hidden_cells.h"
#include "core/rules/names.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace mazewright {

/// What a game has to say, the same in the window and on the command line.
class TurnText {
    Q_DECLARE_TR_FUNCTIONS(TurnText)

public:
    /// Whole sentences: "Moved Right to (2, 3)." or "Cannot move Right: (2, 5) is a wall."
    static QString describe(const Turn& turn, const HiddenCells& isHidden = hidesNothing);
    /// What a player who sees no rulers needs to be told of a turn, as a sentence that names no cell. It is
    /// empty where the board says it all.
    static QString remark(const Turn& turn);
    /// "Up", or after a slip "Up → Left".
    static QString direction(const Turn& turn);
    /// Why a turn was refused: "(2, 5) is a wall".
    static QString refusal(const Move& move);
    /// What the pieces did on a move, as sentences: "Picked up key a."
    static QStringList effects(const Move& move, const HiddenCells& isHidden = hidesNothing);
    /// "The chaser went Left and Up to (2, 3)." Empty if it had no turn.
    static QString chase(const Move& move, const HiddenCells& isHidden);
    /// "Playing", "Won in 8 moves" or "Lost".
    static QString status(const GameState& state);
    /// Why a game was lost, as a sentence.
    static QString whyLost(const Maze& maze, const Rulebook& rules, const GameState& state);
    /// A win beside the best possible, by cost where moves differ in that, and else by moves.
    static QString comparison(const Maze& maze, Cost cost, std::optional<Cost> leastIfKnown);
    /// "+1.00", "-0.04".
    static QString reward(Hundredths value);
    /// "Open sides: Right and Down".
    static QString openSides(const std::vector<Action>& actions);
    /// For a cell that fails `canStartFrom`.
    static QString whyNotStartFrom(const Maze& maze, Cell cell);
    static QString describe(const RouteError& error);
};

} // namespace mazewright
