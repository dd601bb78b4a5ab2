#include "core/text/turn_text.h"

#include "core/map/board_now.h"
#include "core/text/phrases.h"
#include "core/text/piece_text.h"
#include "core/text/score_text.h"
#include "core/text/words.h"

namespace mazewright {

namespace {

/// The pattern for a move that went as it was meant to. It takes the direction and the cell.
QString arrivalPattern(const Move& move)
{
    const bool wins = move.ending == Ending::Win;
    if (move.length > 1) {
        if (move.wrapped()) {
            return wins ? phrase("slid-over-edge-to-exit") : phrase("slid-over-edge");
        }
        return wins ? phrase("slid-to-exit") : phrase("slid");
    }
    if (isLeap(move.action)) {
        if (move.wrapped()) {
            return wins ? phrase("jumped-over-edge-to-exit") : phrase("jumped-over-edge");
        }
        return wins ? phrase("jumped-to-exit") : phrase("jumped");
    }
    if (move.wrapped()) {
        return wins ? phrase("moved-over-edge-to-exit") : phrase("moved-over-edge");
    }
    return wins ? phrase("moved-to-exit") : phrase("moved");
}

QString forbiddenTurn(const Move& move)
{
    const Turning turning = turningBetween(move.stepBefore, move.action);
    return (turning == Turning::Left    ? phrase("turns-left")
            : turning == Turning::Right ? phrase("turns-right")
                                        : phrase("turns-back"))
        .arg(Words::direction(move.stepBefore));
}

QString pushOf(const Move& move, const HiddenCells& isHidden)
{
    if (isHidden(move.crateEnd())) {
        return phrase("slid-crate-into-fog");
    }
    const QString end = Words::cell(move.crateEnd());
    const bool hasSlid = move.events.pushLength > 1;
    if (move.events.filledPit()) {
        return (hasSlid ? phrase("slid-crate-into-pit") : phrase("pushed-crate-into-pit")).arg(end);
    }
    if (move.events.groundOfCrate == TileKind::Pad) {
        return (hasSlid ? phrase("slid-crate-onto-pad") : phrase("pushed-crate-onto-pad")).arg(end);
    }
    return (hasSlid ? phrase("slid-crate") : phrase("pushed-crate")).arg(end);
}

/// What the piece on which a move ends has done. Empty for nothing.
QString effectOfGround(const Move& move)
{
    const Tile& tile = *tileOf(move.symbol);
    if (!move.moved()) {
        return {};
    }
    if (move.gained != 0) {
        return tile.kind == TileKind::Gem ? phrase("picked-up-gem")
                                          : phrase("picked-up-key").arg(PieceText::name(tile));
    }
    if (move.fell()) {
        return move.jumped() ? phrase("fell-to-start") : phrase("fell");
    }
    if (move.jumped()) {
        return phrase("took-portal").arg(PieceText::name(tile), Words::cell(move.after.cell));
    }
    if (tile.cost > 1) {
        return phrase("waded").arg(PieceText::name(tile), Words::cost(move.cost));
    }
    if (move.events.threwSwitch) {
        return phrase("threw-switch");
    }
    if (tile.kind == TileKind::Exit && move.ending != Ending::Win) {
        return move.events.lacksCrates ? phrase("exit-lacks-crates") : phrase("exit-lacks-gems");
    }
    return tile.kind == TileKind::Door ? phrase("passed-door").arg(PieceText::name(tile)) : QString();
}

QString stoppedCrate(const Move& move)
{
    const QString crate = Words::cell(move.met);
    if (!goesToASide(move.action)) {
        return phrase("crate-needs-side").arg(crate);
    }
    const Cell beyond = targetOf(move.met, move.action);
    const Tile& tile = *tileOf(move.symbol);
    if (!move.mapSize.contains(beyond)) {
        return phrase("crate-at-edge").arg(crate);
    }
    if (beyond == move.from) {
        return phrase("crate-meets-player").arg(crate);
    }
    if (tile.kind == TileKind::Key || tile.kind == TileKind::Gem) {
        return phrase("crate-meets-item").arg(crate);
    }
    return phrase("crate-is-stopped").arg(crate, PieceText::name(tile), Words::cell(beyond));
}

/// Where the player went in a turn that is neither refused nor a wait.
QString arrivalOf(const Turn& turn)
{
    const QString direction = Words::direction(turn.action);
    if (turn.slipped()) {
        return (turn.ending == Ending::Win ? phrase("slipped-to-exit") : phrase("slipped"))
            .arg(Words::direction(turn.intended), direction, Words::cell(turn.met));
    }
    return arrivalPattern(turn).arg(direction, Words::cell(turn.met));
}

QString obstacleOf(const Move& move)
{
    const Tile& tile = *tileOf(move.symbol);
    switch (move.obstacle) {
    case Obstacle::Wall:
        return TurnText::tr("A wall is in the way.");
    case Obstacle::Locked:
        return TurnText::tr("That door needs %1.").arg(PieceText::name(tileOf(TileKind::Key, tile.number)));
    case Obstacle::OneWay:
        return TurnText::tr("That gate points %1.").arg(Words::direction(AllDirections[tile.number]));
    case Obstacle::Bars:
        return TurnText::tr("Those bars are shut.");
    case Obstacle::Chaser:
        return TurnText::tr("The chaser is in the way.");
    case Obstacle::Crate:
        return TurnText::tr("That crate cannot be pushed that way.");
    case Obstacle::Corner:
        return TurnText::tr("That would cut a corner.");
    case Obstacle::Movement:
    case Obstacle::Turn:
        return phrase("refused").arg(Words::direction(move.action), TurnText::refusal(move));
    case Obstacle::Outside:
    case Obstacle::None:
        break;
    }
    return TurnText::tr("The map ends there.");
}

} // namespace

QString TurnText::remark(const Turn& turn)
{
    if (turn.slipped()) {
        return tr("Meant %1, but slipped %2.")
            .arg(Words::direction(turn.intended), Words::direction(turn.action));
    }
    if (!turn.moved()) {
        return obstacleOf(turn);
    }
    const bool wentThroughAPortal = turn.jumped() && !turn.fell();
    return wentThroughAPortal || turn.action == Action::Wait ? QString() : effectOfGround(turn);
}

QString TurnText::direction(const Turn& turn)
{
    return (turn.slipped() ? Words::direction(turn.intended) + " → " : QString()) +
           Words::direction(turn.action);
}

QString TurnText::describe(const Turn& turn, const HiddenCells& isHidden)
{
    const QString direction = Words::direction(turn.action);
    if (!turn.moved()) {
        return turn.slipped() ? phrase("refused-after-slip")
                                    .arg(Words::direction(turn.intended), direction, refusal(turn))
                              : phrase("refused").arg(direction, refusal(turn));
    }
    QStringList sentences;
    if (turn.action == Action::Wait) {
        sentences << phrase("waited").arg(Words::cell(turn.from));
    } else {
        sentences << arrivalOf(turn) << effects(turn, isHidden);
    }
    if (const QString chaser = chase(turn, isHidden); !chaser.isEmpty()) {
        sentences << chaser;
    }
    return sentences.join(' ');
}

QString TurnText::chase(const Move& move, const HiddenCells& isHidden)
{
    const BoardEvents& events = move.events;
    if (events.isCaught) {
        return phrase("chaser-caught");
    }
    if (!events.wasChased) {
        return {};
    }
    const Cell end = events.chaserAfter(events.chaserStepCount);
    if (isHidden(end)) {
        return phrase("chaser-in-fog");
    }
    if (events.chaserStepCount == 0) {
        return phrase("chaser-stuck").arg(Words::cell(end));
    }
    QStringList sides;
    for (int step = 0; step < events.chaserStepCount; ++step) {
        sides << Words::direction(events.chaserSteps[step]);
    }
    return phrase("chaser-went").arg(Words::list(sides), Words::cell(end));
}

QStringList TurnText::effects(const Move& move, const HiddenCells& isHidden)
{
    QStringList sentences;
    if (move.events.pushed()) {
        sentences << pushOf(move, isHidden);
    }
    if (move.events.brokeFloor) {
        sentences << phrase("broke-floor").arg(Words::cell(move.from));
    }
    if (const QString ofGround = effectOfGround(move); !ofGround.isEmpty()) {
        sentences << ofGround;
    }
    return sentences;
}

QString TurnText::refusal(const Move& move)
{
    const QString where = Words::cell(move.met);
    const Tile& tile = *tileOf(move.symbol);
    switch (move.obstacle) {
    case Obstacle::Wall:
        return phrase("is-wall").arg(where);
    case Obstacle::Locked:
        return phrase("door-needs-key").arg(where, PieceText::name(tileOf(TileKind::Key, tile.number)));
    case Obstacle::OneWay:
        return phrase("gate-points").arg(where, Words::direction(AllDirections[tile.number]));
    case Obstacle::Bars:
        return phrase("bars-are-shut").arg(where);
    case Obstacle::Chaser:
        return phrase("chaser-stands").arg(where);
    case Obstacle::Crate:
        return stoppedCrate(move);
    case Obstacle::Movement:
        return move.action == Action::Wait ? tr("only a level with a chaser has waiting")
                                           : phrase("no-such-step");
    case Obstacle::Turn:
        return forbiddenTurn(move);
    case Obstacle::Corner:
        return (tile.kind == TileKind::Door       ? phrase("cuts-door")
                : tile.kind == TileKind::ShutBars ? phrase("cuts-bars")
                                                  : phrase("cuts-wall"))
            .arg(where);
    case Obstacle::Outside:
    case Obstacle::None:
        break;
    }
    return phrase("is-outside").arg(where);
}

QString TurnText::status(const GameState& state)
{
    switch (state.status) {
    case Status::Win:
        return phrase("won", state.moves);
    case Status::Lose:
        return phrase("lost");
    case Status::NotOver:
        break;
    }
    return phrase("playing");
}

QString TurnText::whyLost(const Maze& maze, const Rulebook& rules, const GameState& state)
{
    if (BoardNow(maze, state.here).hasChaser(state.here.cell)) {
        return phrase("lost-to-chaser").arg(Words::cell(state.here.cell));
    }
    if (rules.pitSendsBack) {
        return phrase("lost-under-crate").arg(Words::cell(state.here.cell));
    }
    if (!rules.hasMinimum() || endingAt(maze, state.here) == Ending::Loss) {
        return phrase("lost-in-pit").arg(Words::cell(state.here.cell));
    }
    return ScoreText::belowMinimum(state.total, *rules.scoring->minimum(maze.size()));
}

QString TurnText::comparison(const Maze& maze, Cost cost, std::optional<Cost> leastIfKnown)
{
    if (!leastIfKnown) {
        return tr("Looking for the best route…");
    }
    const Cost least = *leastIfKnown;
    if (maze.hasCosts()) {
        return cost == least ? phrase("cheapest-route").arg(Words::cost(cost))
                             : phrase("dearer-route").arg(Words::cost(cost), Words::cost(least));
    }
    if (cost == least) {
        return phrase("shortest-route", least.roundedDown());
    }
    return phrase("longer-route", least.roundedDown()).arg(Words::cost(cost - least));
}

QString TurnText::reward(Hundredths value)
{
    return (value > 0 ? "+" : "") + QString::number(static_cast<double>(value) / 100, 'f', 2);
}

QString TurnText::openSides(const std::vector<Action>& actions)
{
    const QStringList names = Words::directions(actions);
    return names.isEmpty() ? tr("No open side") : tr("Open sides: %1").arg(Words::list(names));
}

QString TurnText::whyNotStartFrom(const Maze& maze, Cell cell)
{
    const QString where = Words::cell(cell);
    if (cell == maze.exit()) {
        return tr("a game cannot start from %1, which is the exit").arg(where);
    }
    if (cell.row < 0 || cell.col < 0) {
        return tr("a game cannot start from %1, which is outside the map, as rows and columns count from 1")
            .arg(where);
    }
    if (!maze.size().contains(cell)) {
        return tr("a game cannot start from %1, which is outside the map").arg(where);
    }
    if (!maze.isOpen(cell)) {
        return tr("a game cannot start from %1, which is a wall").arg(where);
    }
    switch (maze.tileAt(cell).kind) {
    case TileKind::Door:
        return tr("a game cannot start from %1, which is a locked door").arg(where);
    case TileKind::Crate:
    case TileKind::CrateOnPad:
        return tr("a game cannot start from %1, which is under a crate").arg(where);
    case TileKind::ShutBars:
        return tr("a game cannot start from %1, which is behind shut bars").arg(where);
    case TileKind::Chaser:
        return tr("a game cannot start from %1, which is the chaser's cell").arg(where);
    default:
        return tr("a game cannot start from %1, which is a pit").arg(where);
    }
}

QString TurnText::describe(const RouteError& error)
{
    const QString word = Words::excerpt(toQString(error.word));
    if (error.actions == Walking) {
        return tr("“%1” at character %2 is not a move; use L U R D, 0 1 2 3, or left, up, right, down")
            .arg(word, QString::number(error.column));
    }
    QStringList spellings;
    for (const Action action : error.actions) {
        spellings << toQString(toLetters({action}));
    }
    return tr("“%1” at character %2 is not a move of this level; use %3")
        .arg(word, QString::number(error.column), spellings.join(' '));
}

} // namespace mazewright
