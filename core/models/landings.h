#pragma once

#include "core/map/action.h"

#include <optional>
#include <vector>

namespace mazewright {

class GameModel;

/// A move that the board offers, and the cell on which it marks it.
struct Landing {
    Action step = Action::Left;
    Cell cell;
};

/// Where each valid move would end. There are none for a walker, who needs no marks. Fog stays as thick as it
/// is: a move that would end in it is marked where its first step comes down, and if that is hidden too,
/// whether or not it would be refused there.
std::vector<Landing> landingsOf(const GameModel& game);

/// The step that a click on the cell asks for, which may be one that is refused. Nothing for a walker. With a
/// chaser, a click on the player waits.
std::optional<Action> stepAskedFor(const GameModel& game, Cell cell);

} // namespace mazewright
