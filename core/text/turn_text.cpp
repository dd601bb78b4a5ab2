#include "core/text/turn_text.h"

#include "core/text/words.h"

namespace mazewright {

QString TurnText::describe(const Turn& turn)
{
    const QString direction = Words::direction(turn.action);
    if (!turn.moved()) {
        return tr("Cannot move %1: %2").arg(direction, refusal(turn));
    }
    const QString pattern =
        turn.rule == RewardRule::Exit ? tr("Moved %1 to the exit %2") : tr("Moved %1 to %2");
    return pattern.arg(direction, Words::cell(turn.position));
}

QString TurnText::refusal(const Turn& turn)
{
    const QString pattern =
        turn.obstacle == Obstacle::Wall ? tr("%1 is a wall") : tr("%1 is outside the map");
    return pattern.arg(Words::cell(turn.target));
}

QString TurnText::status(const GameState& state)
{
    switch (state.status) {
    case Status::Win:
        return tr("Won in %1").arg(Words::moves(state.moves));
    case Status::Lose:
        return tr("Lost");
    case Status::NotOver:
        break;
    }
    return tr("Playing");
}

QString TurnText::comparison(int moves, int shortest)
{
    if (moves == shortest) {
        return tr("The shortest possible is %1: a perfect route!").arg(Words::moves(shortest));
    }
    return tr("The shortest possible is %1, %2 fewer.")
        .arg(Words::moves(shortest), Words::number(moves - shortest));
}

QString TurnText::reward(Hundredths value)
{
    return (value > 0 ? "+" : "") + QString::number(static_cast<double>(value) / 100, 'f', 2);
}

QString TurnText::openSides(const std::vector<Direction>& sides)
{
    QStringList names;
    for (const Direction side : sides) {
        names << Words::direction(side);
    }
    return names.isEmpty() ? tr("No open side") : tr("Open sides: %1").arg(Words::list(names));
}

QString TurnText::whyNotStartFrom(const Maze& maze, Cell cell)
{
    const QString what = cell == maze.exit()          ? tr("the exit")
                         : maze.size().contains(cell) ? tr("a wall")
                                                      : tr("outside the map");
    return tr("a game cannot start from %1, which is %2").arg(Words::cell(cell), what);
}

QString TurnText::describe(const RouteError& error)
{
    return tr("“%1” at character %2 is not a move; use L U R D, 0 1 2 3, or left, up, right, down")
        .arg(toQString(error.word), QString::number(error.column));
}

} // namespace mazewright
