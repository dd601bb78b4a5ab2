#include "core/models/landings.h"

#include "core/models/game_model.h"
#include "core/rules/runs.h"

#include <algorithm>

namespace mazewright {

std::vector<Landing> landingsOf(const GameModel& game)
{
    std::vector<Landing> landings;
    if (!game.isRunning() || game.maze()->movement().isWalking()) {
        return landings;
    }
    for (const Action step : game.maze()->movement().steps()) {
        const Move move = transition(*game.maze(), game.state().here, step);
        const bool isHidden = game.isInFog(move.target);
        if (move.moved() && !isHidden) {
            landings.push_back({step, game.isInFog(move.after.cell) ? move.target : move.after.cell});
        } else if (isHidden && move.obstacle != Obstacle::Turn) {
            landings.push_back({step, move.target});
        }
    }
    return landings;
}

std::optional<Action> stepAskedFor(const GameModel& game, Cell cell)
{
    if (game.isRunning() && game.maze()->layout().hasChaser && cell == game.state().here.cell) {
        return Action::Wait;
    }
    const std::vector<Landing> landings = landingsOf(game);
    if (const auto marked = std::ranges::find(landings, cell, &Landing::cell); marked != landings.end()) {
        return marked->step;
    }
    if (!game.isRunning() || game.maze()->movement().isWalking() || game.isInFog(cell)) {
        return std::nullopt;
    }
    return actionTowards(*game.maze(), game.state().here, cell);
}

} // namespace mazewright
