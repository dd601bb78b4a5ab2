#pragma once

#include "core/rules/route.h"

#include <QCoreApplication>
#include <QString>

namespace mazewright {

/// What a game has to say, the same in the window and on the command line.
class TurnText {
    Q_DECLARE_TR_FUNCTIONS(TurnText)

public:
    /// "Moved Right to (2, 3)" or "Cannot move Right: (2, 5) is a wall".
    static QString describe(const Turn& turn);
    /// Why a turn was refused: "(2, 5) is a wall".
    static QString refusal(const Turn& turn);
    /// "Playing", "Won in 8 moves" or "Lost".
    static QString status(const GameState& state);
    /// A win's moves beside the fewest possible.
    static QString comparison(int moves, int shortest);
    /// "+1.00", "-0.04".
    static QString reward(Hundredths value);
    /// "Open sides: Right and Down".
    static QString openSides(const std::vector<Direction>& sides);
    /// For a cell that fails `canStartFrom`.
    static QString whyNotStartFrom(const Maze& maze, Cell cell);
    static QString describe(const RouteError& error);
};

} // namespace mazewright
