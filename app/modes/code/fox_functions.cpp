#include "app/modes/code/fox_functions.h"

namespace mazewright {

std::vector<FoxFunction> FoxFunction::all()
{
    return {{"left", tr("Face Left and move")},
            {"up", tr("Face Up and move")},
            {"right", tr("Face Right and move")},
            {"down", tr("Face Down and move")},
            {"move", tr("Move ahead")},
            {"turn_left", tr("Turn to its left")},
            {"turn_right", tr("Turn to its right")},
            {"go", tr("Make any step, such as UR"), false, R"("R")"},
            {"can_go", tr("Is that step open?"), true, R"("R")"},
            {"wait", tr("Let the chaser move")},
            {"wall_ahead", tr("Is the way ahead shut?"), true},
            {"wall_left", tr("Is its left shut?"), true},
            {"wall_right", tr("Is its right shut?"), true},
            {"at_exit", tr("Is the game won?"), true},
            {"position", tr("(row, column), from 1"), true},
            {"exit_position", tr("The same, of the exit"), true},
            {"neighbours", tr("Pairs of step and cell"), true, "cell"},
            {"mark", tr("Paint a cell"), false, "cell"}};
}

} // namespace mazewright
