#pragma once

#include "core/map/movement.h"

#include <QString>

#include <string_view>
#include <vector>

namespace mazewright {

/// Which key makes which step, the same in the window and on a web page.
struct StepKeys {
    /// The keys of the steps that go further than to a neighbour. Nothing else uses them where the fox is
    /// steered, and S, E and P are left out because they are labels on the board.
    static constexpr std::string_view OfLeaps = "TUIOXCVBFGJKLMNQ";
    static_assert(OfLeaps.size() == Movement::MaxSteps);

    /// In the order of their keys: those that go upwards or level from left to right, and then the others. A
    /// knight's upper four then lie in the top row of the keyboard, and its lower four in the bottom row.
    static std::vector<Action> leapsOf(const Movement& movement);
    /// The digit that lies that way from the keypad's 5.
    static char keypadDigitOf(Action step);
    /// What the mark of one of the movement's steps shows: an arrow, a digit or a letter.
    static QString labelOf(const Movement& movement, Action step);
};

} // namespace mazewright
