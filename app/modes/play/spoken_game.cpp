#include "app/modes/play/spoken_game.h"

#include "app/session/step_controls.h"
#include "core/map/board_now.h"
#include "core/models/game_model.h"
#include "core/text/movement_text.h"
#include "core/text/piece_text.h"
#include "core/text/score_text.h"
#include "core/text/turn_text.h"
#include "core/text/words.h"

namespace mazewright {

QStringList SpokenGame::describe(const GameModel& shown)
{
    QStringList parts;
    if (shown.rules().scoring && !shown.turns().empty()) {
        const Turn& turn = shown.turns().back();
        parts << tr("%1 for %2, total %3.")
                     .arg(TurnText::reward(turn.reward), ScoreText::reason(turn),
                          TurnText::reward(turn.total));
    }
    if (shown.isRunning()) {
        const State here = shown.state().here;
        const bool isWalking = shown.maze()->movement().isWalking();
        if (!isWalking && shown.turns().empty()) {
            parts << MovementText::rule(shown.maze()->movement());
        }
        if (const QStringList pieces = PieceText::board(*shown.maze(), here);
            shown.turns().empty() && !pieces.isEmpty() && !shown.isFoggy()) {
            parts << tr("The game begins with %1.").arg(Words::list(pieces));
        }
        std::vector<Action> sides = validActions(*shown.maze(), here);
        std::erase(sides, Action::Wait);
        //: %1 is a cell, with what the player holds. %2 is such as "Open sides: Right and Down".
        parts << tr("You are at %1. %2.")
                     .arg(PieceText::player(*shown.maze(), here),
                          isWalking ? TurnText::openSides(sides) : StepControls::describe(shown));
        for (const Direction side : AllDirections) {
            const Cell next = neighbour(here.cell, side);
            if (const Tile& tile = *tileOf(BoardNow(*shown.maze(), here).symbolAt(next)); tile.isPiece()) {
                parts << tr("%1: %2.").arg(Words::direction(side), PieceText::name(tile));
            }
        }
    }
    return parts;
}

} // namespace mazewright
